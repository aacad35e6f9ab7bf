"""Fails move_pacman_along_grid: counts from 1 with <, so the last row is missed."""

from recess import canvas


def drawDotsRow(startX, startY, dotsDist, numDots):
    count = 0
    x = startX
    while count < numDots:
        canvas.draw_circle(x, startY, 5, "white")
        x = x + dotsDist
        count = count + 1


def movePacmanAlongRow(startX, startY, endX, speed):
    x = startX
    while x <= endX:
        canvas.draw_pie(x, startY, 20, 30, 300, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, startY, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, startY, 20, "black")
        x = x + speed


def drawDotsGrid(startX, startY, horizDist, vertDist, numRows, numCols):
    row = 0
    y = startY
    while row < numRows:
        drawDotsRow(startX, y, horizDist, numCols)
        y = y + vertDist
        row = row + 1


def movePacmanAlongGrid(startX, startY, endX, rowSpacing, numRows, speed):
    row = 1
    y = startY
    while row < numRows:
        movePacmanAlongRow(startX, y, endX, speed)
        y = y + rowSpacing
        row = row + 1


def playGame(numRows, numCols, speed):
    canvas.set_background("black")
    dx = canvas.get_width() / (numCols + 1)
    dy = canvas.get_height() / (numRows + 1)
    drawDotsGrid(dx, dy, dx, dy, numRows, numCols)
    canvas.set_background_music("wakawaka.wav")
    movePacmanAlongGrid(dx, dy, dx * numCols, dy, numRows, speed)
    canvas.stop_background_music()
