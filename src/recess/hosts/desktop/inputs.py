"""pygame's events, turned into the arcade's."""

import pygame

from recess.ui.events import Event, Hidden, Key, Pointer, Shown

KEY_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_AC_BACK: "escape"}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META


def key_name(event: pygame.Event) -> str:
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return "backtab"
    return KEY_NAMES.get(event.key) or pygame.key.name(event.key)


def translate(event: pygame.Event) -> Event | None:
    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pointer("down", *event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Pointer("up", *event.pos)
        case pygame.MOUSEMOTION:
            return Pointer("move", *event.pos)
        case pygame.WINDOWLEAVE:
            return Pointer("gone", 0, 0)
        case pygame.KEYDOWN if not event.mod & COMMAND_KEYS:
            return Key(key_name(event))
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            return Hidden()
        case pygame.WINDOWFOCUSGAINED:
            return Shown()
    return None
