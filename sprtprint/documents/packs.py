"""A pack as laid-out pages."""

from collections.abc import Sequence

from sprtprint.documents.class_set import for_pack
from sprtprint.documents.forms import LaidPack
from sprtprint.documents.mastery_test import mastery_printouts
from sprtprint.documents.one_to_one import one_to_one_printouts
from sprtprint.documents.partners import partners_printouts
from sprtprint.documents.rounds import rounds_printouts
from sprtprint.documents.skills import skills_printouts
from sprtprint.pack.model import MasteryPack, OneToOne, Pack, Partners, Rounds, SkillsPack
from sprtprint.typeset.typesetter import Typesetter


def pack_printouts(pack: Pack, names: Sequence[str], typesetter: Typesetter) -> LaidPack:
    """There is a name, which may be empty, for each copy."""
    typesetter = for_pack(pack, typesetter)
    if isinstance(pack, MasteryPack):
        return mastery_printouts(pack, names, typesetter)
    if isinstance(pack, SkillsPack):
        return skills_printouts(pack, names, typesetter)
    match pack.procedure:
        case Rounds():
            return rounds_printouts(pack, names, typesetter)
        case OneToOne():
            return LaidPack(one_to_one_printouts(pack, pack.procedure, names, typesetter))
        case Partners():
            return LaidPack(partners_printouts(pack, names, typesetter))
