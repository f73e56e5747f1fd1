"""The files for a school's gradebook."""

from sprtprint.wording import Phrase, Plural


class SchoolGradebookNote(Phrase):
    HEADING = "{skill} (mastery)"
    QUOTED_HEADING = "“{skill}” (mastery)"
    NAMES_ONLY = (
        "The class list has no IDs or emails that tell students apart, so Canvas will match them "
        "by name and Moodle cannot match them. Add an email column, or use the platform's own "
        "export as the class list."
    )
    CANVAS_BY_NAME = Plural(
        "{names} has no ID or email of their own, so Canvas will go by name, and ask if it finds "
        "no match.",
        "{names} have no ID or email of their own, so Canvas will go by name, and ask if it finds "
        "no match.",
    )
    LEFT_OUT_OF_MOODLE = (
        "moodle.csv leaves out {names}: Moodle needs each student's own “{heading}”. Mend it in "
        "the class list."
    )
    NOT_FOR_MOODLE = (
        "Moodle cannot match the students in moodle.csv. Add an email column to the class list."
    )
