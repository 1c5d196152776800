"""The English that the features know, so that "erase" reads like "delete". The same for all tasks.

Never add a word because a test wording has it: that would make the wording a seen one.
"""

import re
from functools import lru_cache

from phone_gym.core.text import fold

# A sense, and what may have it. An entry can have several senses; `_` joins a phrase.
_SENSES = {
    # What to do
    "add": "add create make new start set_up put save enter insert include register fresh another"
    " need want track",
    "create": "create make new set_up fresh blank empty",
    "delete": "delete remove erase discard trash bin drop scrap wipe clear ditch dump lose purge"
    " get_rid throw toss no_longer any_more anymore unwanted gone away take_off take_out"
    " not_need not_want disappear dispose",
    "change": "change edit update correct fix amend alter modify replace swap instead adjust wrong"
    " revise rewrite reword typo different become",
    "rename": "rename retitle relabel new_name new_title new_label",
    "name": "name call title label rename retitle relabel head heading caption known tag",
    "move": "move shift transfer relocate drag belong postpone reschedule push delay",
    "postpone": "postpone delay defer push put_off reschedule later earlier",
    "recover": "recover restore undelete retrieve rescue back mistake accident accidentally undo"
    " recently_deleted return salvage",
    "copy": "copy duplicate clone twin replica replicate identical",
    "zip": "zip compress archive shrink",
    "pin": "pin stick top favourite favorite",
    "flag": "flag important highlight urgent",
    "complete": "complete done finish tick check_off cross_off already over",
    "off": "off disable deactivate stop silence not_ring",
    "enable": "enable activate turn_on switch_on",
    "cancel": "cancel abort end stop kill call_off abandon",
    "pause": "pause on_hold freeze suspend halt resume",
    "mute": "mute silence quiet silent hush hide_alerts buzz disturb",
    "block": "block ban bar blacklist spam harass pester",
    "hide": "hide conceal private never secret",
    "close": "close shut dismiss",
    "open": "open go visit load launch navigate bring_up pull_up take_me browse head_to",
    "leave": "leave keep stay remain",
    "show": "show display screen visible view see",
    "search": "search find look look_up locate seek hunt query google",
    "tell": "tell what which who whose how report know let_me_know give_me answer quote ?",
    "send": "send text message write_to forward reply sms imessage",
    "forward": "forward pass relay share resend",
    "write": "write type append line put_down",
    "append": "append end bottom extra below underneath extend",
    "gather": "gather collect group together organise organize",
    "repeat": "repeat recur every weekly each regular",
    "swap": "swap replace instead exchange substitute in_place trade",
    "and": "and then also plus both too as_well afterwards",
    "without": "without not never no",
    # Apps, and what they hold
    "alarm": "alarm wake ring get_up rouse snooze",
    "timer": "timer countdown count_down",
    "stopwatch": "stopwatch lap",
    "clock": "clock alarm timer stopwatch countdown",
    "world": "world world_clock time_zone timezone time_in local_time abroad",
    "time": "time when hour o'clock",
    "calendar": "calendar event appointment diary agenda schedule book reschedule",
    "event": "event appointment entry meeting",
    "today": "today tonight this_morning this_afternoon this_evening",
    "day": "day date",
    "all_day": "all_day whole_day entire_day full_day",
    "month": "january february march april june july august september october november december",
    "weekday": "weekday workday working_day work_day monday friday",
    "alert": "alert warn warning notify notice ahead beforehand advance heads_up",
    "where": "where location venue room held take_place locate whereabouts",
    "contact": "contact address_book phone_book phonebook card person people someone somebody"
    " friend colleague caller",
    "number": "number mobile phone_number telephone cell digit dial",
    "email": "email mail e_mail",
    "surname": "surname last_name family_name married",
    "first_name": "first_name given_name forename",
    "nickname": "nickname alias goes_by known_as pet_name",
    "company": "company business firm employer employ organisation organization work_for work_at"
    " workplace",
    "who": "who whose whom owner own belong",
    "reminder": "reminder remind to_do todo task checklist chore remember",
    "list": "list checklist",
    "note": "note memo comment remark annotate annotation detail description",
    "files": "files file on_my_iphone document storage directory",
    "folder": "folder subfolder directory",
    "inside": "inside subfolder within contain nest parent hold",
    "size": "size big large kb kilobyte byte space heavy",
    "largest": "largest biggest maximum max huge enlarge",
    "maps": "maps map directions route walk guide landmark",
    "place": "place spot landmark sight",
    "walk": "walk foot stroll",
    "conversation": "conversation thread chat exchange",
    "messages": "messages conversation thread chat text sms imessage sent wrote",
    "first": "first earliest oldest begin opening original",
    "last": "last latest recent recently previous newest history",
    "safari": "safari browser web internet online google tab bookmark website site webpage link",
    "site": "site website webpage url homepage page",
    "result": "result total answer outcome hits product",
    "reading_list": "reading_list read_later for_later offline",
    "picture": "picture image photo graphic drawn",
    "settings": "settings setting preferences option feature",
    "phone": "iphone phone device handset",
    "lock": "lock auto_lock sleep timeout idle inactivity",
    "bold": "bold thick thicker heavier bolder",
    "font": "font text_size lettering letters typeface",
    "dark": "dark night black darker",
    "appearance": "appearance theme mode",
    "keyboard": "keyboard typing",
    "shortcut": "shortcut abbreviation expand replacement shorthand short_for",
    "notification": "notification banner preview",
    "spotlight": "spotlight home_screen",
    "sound": "sound tone ringtone tune melody play noise",
    "weather": "weather forecast temperature humidity humid rain wind warm hot cold",
    "city": "city town hometown",
    "humidity": "humidity humid damp muggy moisture",
    "high": "high highest warm warmest hot hottest peak",
    "celsius": "celsius centigrade metric",
    "unit": "unit measure",
    "calculator": "calculator calculate compute work_out arithmetic sum multiply divide",
    "multiply": "multiply multiplication times product",
    "divide": "divide split share among between each evenly equally",
    "plus": "plus sum total add_up increase more altogether",
    "average": "average mean",
    "discount": "discount sale reduce reduction markdown cheaper",
    "price": "price cost pay owe bill amount expense",
    "root": "root square",
    "diagonal": "diagonal corner hypotenuse rectangle",
    "code": "code passcode combination",
}
_FILLERS = (
    "a an the my me i you your it its is are was were be been am do does did could would can will"
    " should shall must please that this these those there so just s t d ll m ve re have has had"
    " like some app"
)
_WORD = re.compile(r"[^\W\d_]+|\?")
_NEGATION = re.compile(r"n't\b")
_LONGEST_PHRASE = 3
# Unlike its stem, each of these names an app or an operation.
_UNSTEMMED = frozenset({"files", "times", "typing"})


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Crude, but the same for a word's forms: name, names, named and naming."""
    if word in ("setting", "settings", "timer", "timers", "heading", "meeting", "meetings"):
        return word.removesuffix("s")
    if word == "not":  # or it would be a form of "note"
        return "no"
    root = re.sub(r"(?<=\w\w)ies$", "y", word)
    root = re.sub(r"(?<=\w{3})(ing|ed|(?<!s)s)$", "", root)
    return re.sub(r"(?<=\w{3})e$|(?<=\w\w(\w))\1$", "", root)


def _stems(text: str) -> tuple[str, ...]:
    words = _WORD.findall(_NEGATION.sub(" not", fold(text)))
    return tuple([word if word in _UNSTEMMED else stem(word) for word in words])


def _by_phrase() -> dict[tuple[str, ...], tuple[str, ...]]:
    senses: dict[tuple[str, ...], dict[str, None]] = {(word,): {} for word in _stems(_FILLERS)}
    for sense, entries in _SENSES.items():
        for entry in entries.split():
            senses.setdefault(_stems(entry), {})[f"~{sense}"] = None
    return {phrase: tuple(found) for phrase, found in senses.items()}


_MEANINGS = _by_phrase()


@lru_cache(maxsize=4096)
def meanings(text: str) -> tuple[tuple[str, ...], ...]:
    """For each word or phrase but the fillers, its senses. An unknown word gives its stem."""
    stems, found, at = _stems(text), [], 0
    while at < len(stems):
        phrases = (stems[at : at + length] for length in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((each for each in phrases if each in _MEANINGS), stems[at : at + 1])
        if senses := _MEANINGS.get(phrase, phrase):
            found.append(senses)
        at += len(phrase)
    return tuple(found)
