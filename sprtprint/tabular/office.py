"""What Excel and Word files share: links between parts, and pictures."""

import posixpath
from xml.etree.ElementTree import Element

from sprtprint.errors import ContentError
from sprtprint.tabular.files import Archive, attribute
from sprtprint.tabular.sheet import DRAWING, Embedded

EMU_PER_POINT = 12_700

LINKED = ContentError(
    "A picture here is only a link to a file elsewhere.", "Insert the picture itself."
)


def relationships(archive: Archive, member: str) -> dict[str, str]:
    """The members that `member` refers to, by id."""
    folder, name = posixpath.split(member)
    return {
        link.get("Id", ""): posixpath.normpath(
            posixpath.join("/", folder, link.get("Target", ""))
        ).lstrip("/")
        for link in archive.xml(f"{folder}/_rels/{name}.rels")
        if link.get("TargetMode") != "External"
    }


def drawn_picture(
    drawing: Element, archive: Archive, links: dict[str, str]
) -> Embedded | ContentError:
    """The picture in a DrawingML anchor, or why there is none."""
    pictures = list(drawing.iter("pic"))
    if len(pictures) != 1 or any(e.tag in ("sp", "wsp", "cxnSp") for e in drawing.iter()):
        return DRAWING
    picture = pictures[0]
    member = links.get(attribute(picture, ".//blip", "embed"))
    if member is None:
        return LINKED
    sizes = (e for e in drawing.iter() if e.tag in ("ext", "extent") and "cx" in e.attrib)
    size = next(sizes, Element(""))
    description = attribute(drawing, ".//*[@descr]", "descr")

    def flipped(axis: str) -> bool:
        return attribute(picture, ".//xfrm", axis) in ("1", "true")

    return Embedded(
        archive.read(member),
        width=int(size.get("cx", 0)) / EMU_PER_POINT or None,
        height=int(size.get("cy", 0)) / EMU_PER_POINT or None,
        description="" if description == "Picture" else description,
        crop=tuple(int(attribute(picture, ".//srcRect", side, "0")) / 100_000 for side in "ltrb"),
        flips=(flipped("flipH"), flipped("flipV")),
        turn=int(attribute(picture, ".//xfrm", "rot", "0")) / 60_000,
    )
