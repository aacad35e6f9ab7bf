"""Names as in the Java handout, and stops short of endX."""

from recess import canvas


def drawDotsRow(startX, startY, dotsDist, numDots):
    i = 0
    while i < numDots:
        canvas.draw_circle(startX + i * dotsDist, startY, 5, "pink")
        i += 1


def movePacmanAlongRow(startX, startY, endX, speed):
    x = startX
    while x < endX:
        canvas.draw_pie(x, startY, 20, 30, 300, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, startY, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, startY, 20, "black")
        canvas.sleep(0.02)
        x = x + speed


def drawDotsGrid(startX, startY, horizDist, vertDist, numRows, numCols):
    r = 0
    while r < numRows:
        drawDotsRow(startX, startY + r * vertDist, horizDist, numCols)
        r += 1


def movePacmanAlongGrid(startX, startY, endX, rowSpacing, numRows, speed):
    r = 0
    while r < numRows:
        movePacmanAlongRow(startX, startY + r * rowSpacing, endX, speed)
        r += 1


def playGame(numRows, numCols, speed):
    canvas.set_background("black")
    canvas.set_background_music("wakawaka.wav")
    width = canvas.get_width()
    height = canvas.get_height()
    dx = width / (numCols + 1)
    dy = height / (numRows + 1)
    lastX = width - dx
    drawDotsGrid(dx, dy, dx, dy, numRows, numCols)
    movePacmanAlongGrid(dx, dy, lastX, dy, numRows, speed)
    canvas.stop_background_music()
