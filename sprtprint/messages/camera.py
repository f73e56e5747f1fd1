"""What the station's screen tells a child whose sheet cannot be read, in two to six words."""

from sprtprint.errors import Fault


class CameraFault(Fault):
    TOO_FAR = "Hold it closer", "The sheet should nearly fill the frame."
    TOO_NEAR = "Hold it further back", "All four corners must be in view."
    OFF_CENTRE = "Move it to the middle", "All four corners must be in view."
    UPRIGHT = "Turn it sideways", "Its long edge should run across the frame."
    NOT_FLAT = "Hold it flatter", "It should face the camera."
    MOVING = "Hold it still", "A second is enough."
    DARK = "It needs more light", "Turn it towards a lamp or a window."
    GLARE = "Tip it away from the light", "The paper is too bright for the camera."
    CORNERS_HIDDEN = "Fingers off the corners", "Hold it by the middles of its edges."
    ANSWERS_HIDDEN = "Fingers off the answers", "Hold it by the middles of its edges."
    TWO_SHEETS = "One sheet at a time", "Others should keep theirs out of view."
    BACK = "Show the other side", "These codes show through from the front."
    MIRRORED = "Mirror image: fetch your teacher", "Turn off mirroring in the camera."
    UNREADABLE = "Please fetch your teacher", "Mark this sheet with the printed key."
