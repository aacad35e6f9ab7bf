"""Each learner's folder under `--out`, which stays theirs as namesakes come and go."""

import re
from pathlib import Path
from unicodedata import normalize

from recess.classroom.output.kept.members import KeptClass
from recess.classroom.records import OUR_FILES, Submission
from recess.files import is_a_device

LONGEST_NAME = 100  # bytes, which leaves room within Windows' 260 for a whole path


def with_folders(kept: KeptClass, out: Path) -> KeptClass:
    """Gives each member one that every system allows. An id's is never given to anyone else."""
    taken = {each.name.casefold() for each in out.iterdir() if not each.is_dir()}
    given = {
        **kept.former_folders,
        **{each.tag: each.folder for each in kept.members if each.folder},
    }
    folders = {}
    for tag, folder in given.items():
        if folder == safe_name(folder, 2 * LONGEST_NAME) and folder.casefold() not in taken:
            folders[tag] = folder
            taken.add(folder.casefold())
    members = []
    for member in kept.members:
        folder = folders.pop(member.tag, "") or _unused(member.submission, taken)
        taken.add(folder.casefold())
        members.append(member._replace(folder=folder))
    return kept._replace(members=members, former_folders=folders)


def safe_name(name: str, longest: int = LONGEST_NAME) -> str:
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", normalize("NFC", name))
    safe = safe.encode(errors="ignore")[:longest].decode(errors="ignore").strip(". ")
    return f"_{safe}" if not safe or safe.lower() in OUR_FILES or is_a_device(safe) else safe


def _unused(submission: Submission, taken: set[str]) -> str:
    folder = first = safe_name(submission.name)
    if submission.id and folder.casefold() in taken:
        folder = first = f"{first} (id {safe_name(submission.id, 30)})"
    number = 1
    while folder.casefold() in taken:
        number += 1
        folder = f"{first} ({number})"
    return folder
