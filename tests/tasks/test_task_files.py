"""Task files as people save them, and as they get them wrong."""

import gymnasium as gym
import numpy as np
import pytest
from episodes import play
from hypothesis import given, settings
from hypothesis import strategies as st
from task_files import CREATE, write_task

import phone_gym
from phone_gym import PhoneEnv, TaskError
from phone_gym.tasks.catalog import find_tasks


def load(folder, content, name="mine.yaml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    (task,) = find_tasks(path)
    return task


def swap(old, new):
    assert old in CREATE
    return CREATE.replace(old, new, 1)


def draw(task):
    return task.draw("train", np.random.default_rng(0))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", ["mine.yml", "mine.YAML"])
def test_the_way_that_a_file_was_saved_makes_no_difference(tmp_path, encoding, newline, name):
    load(tmp_path, swap("Buy stamps", "Zoë").replace("\n", newline).encode(encoding), name)
    (task,) = find_tasks(tmp_path)
    assert (task.id, draw(task).instruction) == ("mine", 'Add "Zoë".')


@pytest.mark.parametrize("word", ["7:30", "no", "007", "1e3", "1.10", "null", "~", "2025-01-02"])
def test_an_unquoted_value_is_the_text_that_was_written(tmp_path, word):
    text = swap("Buy stamps", word).replace('type: "{title}"', f"type: {word}")
    text += f"milestones:\n  - see:\n      label: {word}\n      value: {word}\n"
    text += f"setup:\n  - type:\n      text: {word}\n"
    _, instruction, _, script = draw(load(tmp_path, text))
    assert instruction == f'Add "{word}".'
    assert script.solution[2].body.text == script.setup[0].body.text == word
    assert (script.milestones[0].see[0].label, script.milestones[0].see[0].value) == ((word,), word)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('Add "{title}".', "[In Reminders, add milk]", "wordings: the comma after 'In Reminders'"),
        ('Add "{title}".', 'Add "{{ title }}".', "wordings: write {title}, not '{{ title }}'"),
        ('Add "{title}".', 'Add "{ title }".', "wordings: write {title}, not '{ title }'"),
        ('Add "{title}".', 'Add "${title}".', r"wordings: write {title}, not '\${title}'"),
        ('type: "{title}"', "type: $title", r"solution: write {title}, not '\$title'"),
        ('Add "{title}".', '(Add|Put (in|on) "{title}".', r"wordings: a choice lacks its `\)`"),
        ("Buy stamps", "!urgent call", "line 5: YAML drops '!urgent'"),
    ],
)
def test_text_that_would_be_misread_is_refused(tmp_path, old, new, cause):
    with pytest.raises(TaskError, match=cause):
        load(tmp_path, swap(old, new))


@pytest.mark.parametrize(
    ("wording", "sentences"),
    [
        ("(a (b|c)|d) e", ("a b e", "a c e", "d e")),
        ("(a (too)|b)", ("a (too)", "b")),
        ("a (or (b|c))", ("a (or b)", "a (or c)")),
        ("1) a | (b|c) :(", ("1) a | b :(", "1) a | c :(")),
    ],
)
def test_choices_nest_and_other_brackets_stay(tmp_path, wording, sentences):
    assert load(tmp_path, swap('Add "{title}".', f'"{wording}"')).wordings.train == sentences


def test_a_dollar_sign_may_stand_before_an_amount(tmp_path):
    path = write_task(tmp_path, parameters={"title": ["4.50"]}, wordings="Note ${title}.")
    assert draw(*find_tasks(path)).instruction == "Note $4.50."


@pytest.mark.parametrize("wordings", ["[Add milk, Buy milk]", "['Add milk', 'buy milk']"])
def test_short_wordings_may_share_a_line(tmp_path, wordings):
    assert len(load(tmp_path, swap('Add "{title}".', wordings)).wordings.train) == 2


def test_no_setting_is_dropped_from_a_check(tmp_path):
    check = "{view: display, set: {Dark: on, Auto-Lock: null}}"
    text = swap('{view: reminders, added: "{title}"}', check)
    task = load(tmp_path, text.replace("include: reminders", "include: settings"))
    assert task.script.checks[0].set == {"Dark": "on", "Auto-Lock": "null"}


def test_an_unquoted_placeholder_is_a_placeholder(tmp_path):
    task = load(tmp_path, CREATE.replace(': "{title}"', ": {title}"))
    assert play(PhoneEnv(task.path)).outcome == "success"


def test_a_field_that_is_null_is_unset_and_a_step_may_have_no_value(tmp_path):
    more = "id: null\nsetup: null\nteardown: ~\nstart:\n- home: null\n- back:\n- home"
    task = load(tmp_path, CREATE + more)
    assert (task.id, task.script.setup, task.script.teardown) == ("mine", (), ())
    assert [step.name for step in task.script.start] == ["home", "back", "home"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
WRONG = [
    ("", "is empty"),
    ("- a\n", "`name: value` pairs"),
    (swap("format: 1\n", ""), "format: is required"),
    (swap("format: 1", "format: 2"), "format: this version of phone_gym reads format 1, not 2"),
    (swap("checks", "chekcs"), "chekcs: is not a known field; nearest: 'checks'"),
    (swap("app: Reminders\n", ""), "app: is required"),
    (swap("app: Reminders", "app: Remindrs"), "app[0]: No app is known as 'Remindrs'"),
    (swap("include: reminders", "include: remind"), "include: no bundled library"),
    (swap("include: reminders", "include: _x.yaml"), "include: there is no file"),
    (swap("view: reminders", "view: remindrs"), "checks[0]: no view is called 'remindrs'"),
    (swap("tap: Add", "tapp: Add"), "solution[3]: unknown step 'tapp'; nearest: 'tap'"),
    (swap("tap: Add", "tap:"), "solution[3].tap: give one target"),
    (swap("tap: Add", "tap: {label: Add, please}"), "put quotes around text that holds a comma"),
    (swap("tap: Add", "relaunch: Reminders"), "solution: `relaunch` is not something"),
    (swap("tap: Add", "wait: 61"), "solution[3].wait.seconds: "),
    (swap('type: "{title}"', 'type: "{titel}"'), "no parameter is called 'titel'"),
    (swap('type: "{title}"', "type: Note: this"), "line 14: "),
    (swap("Walk the dog", "buy  STAMPS"), "parameters: 'buy  STAMPS' is in both"),
    (swap("Jot down", "(Add|Put)"), "wordings: 'Add \"{title}\".' is in both"),
    (swap("Buy stamps", '"a\\tb"'), "parameters.title.train[0]: the control character U+0009"),
    (swap("Buy stamps", '""'), "parameters.title.train[0]: must not be empty"),
    (swap("Buy stamps", '" "'), "parameters.title.train[0]: must not be empty"),
    (CREATE + "max_steps: many\n", "max_steps: "),
    *((f"{CREATE}{key}:\n", f"{key}: has no value") for key in ("level", "max_steps", "setup")),
    (
        CREATE + "changes:\n- in: reminders\n  add:\n    title:",
        "changes[0].add.title: has no value",
    ),
    (CREATE + "milestones:\n- title:", "milestones[0].title: has no value"),
    (CREATE + "start:\n- tap:\n    label: A\n    row:", "start[0].tap.row: has no value"),
    *(
        (
            swap("{train: [Buy stamps], test: [Walk the dog]}", none),
            "parameters.title: has no value",
        )
        for none in ("", '""', "[]")
    ),
    (
        swap('{view: reminders, added: "{title}"}', 'answer: {accept: 5, unit: "{title}"}'),
        "checks[0].answer.unit: cannot hold a parameter",
    ),
    (CREATE + "id: my task\n", "id: "),
    (CREATE + "app: Settings\n", "line 16: 'app' is given twice"),
    (f"```yaml\n{CREATE}```", "remove the Markdown fence"),
    (swap("format: 1", "format:\xa01"), "no-break space"),
    (CREATE + "---\n" + CREATE, "single document"),
    (swap("  title:", "\ttitle:"), "line 5: "),
    (swap("  title:", "\ttitle:"), "not tabs"),
    (swap("Buy stamps", "Zoë").encode("cp1252"), "save it as UTF-8"),
    (CREATE + "#" * 300_000, "limit of 256 KB"),
    ("a: " + "[" * 21 + "]" * 21, "20 levels"),
    ("a: " + "[" * 100_000, "nest"),
    (BOMB, "50,000 values"),
    ("a: &a [*a]", "20 levels"),
    (swap("Add ", "Add " + "(a|b)" * 40), "wordings: the choices make more than 20,000"),
    (swap("Buy stamps", "a" * 1001), "parameters.title.train[0]: "),
]


@pytest.mark.parametrize(("content", "message"), WRONG, ids=[message for _, message in WRONG])
def test_an_error_names_the_file_the_field_and_the_cause(tmp_path, content, message):
    with pytest.raises(TaskError) as caught:
        load(tmp_path, content)
    assert str(caught.value).startswith(f"{tmp_path / 'mine.yaml'}: ")
    assert message in str(caught.value)
    assert len(str(caught.value)) < 700


PIECES = ["", "null", "[]", "{}", "{a}", "[[a]]", "{a: b}", "*x", "'", "- a", "!!set {a}", "\x00"]


@settings(derandomize=True, deadline=None, database=None, max_examples=250)
@given(st.integers(0, 14), st.sampled_from(PIECES), st.booleans())
def test_a_damaged_file_loads_or_gets_a_task_error(tmp_path_factory, line, piece, keeps_key):
    lines = CREATE.splitlines()
    lines[line] = f"{lines[line].partition(':')[0]}: {piece}" if keeps_key else piece
    folder = tmp_path_factory.getbasetemp()
    try:
        outcome = load(folder, "\n".join(lines), "damaged.yaml").id
    except TaskError as error:
        outcome = str(error)
    assert outcome == "damaged" or outcome.startswith(f"{folder / 'damaged.yaml'}: ")


def test_a_missing_split_and_too_few_values_are_refused_before_any_episode(tmp_path):
    with pytest.raises(TaskError, match="wordings: has nothing for the test split"):
        PhoneEnv(write_task(tmp_path, wordings="Do it."), split="test")
    with pytest.raises(TaskError, match=r"parameters\.other: too few train values"):
        PhoneEnv(write_task(tmp_path, parameters={"title": ["a"], "other": ["a"]}))


def test_a_library_beside_the_task_is_included(tmp_path):
    (tmp_path / "_mine.yaml").write_text("format: 1\nvalues: {things: [Tea]}")
    write_task(tmp_path, include=["reminders", "_mine.yaml"], parameters={"title": "things"})
    (task,) = find_tasks(tmp_path)
    assert draw(task).instruction == 'Add "Tea".'


def test_a_repeated_id_is_an_error(tmp_path):
    write_task(tmp_path, "one", id="same")
    write_task(tmp_path, "two", id="same")
    with pytest.raises(TaskError, match=r"two\.yaml: id: 'same' is already the id of .*one\.yaml"):
        find_tasks(tmp_path)
    with pytest.raises(TaskError, match="already the id"):
        phone_gym.register_tasks(write_task(tmp_path, id="reminders.create"))


def test_tasks_are_found_by_id_glob_file_and_folder(tmp_path):
    first, _ = write_task(tmp_path, "a"), write_task(tmp_path / "deep", "b")
    write_task(tmp_path / ".ipynb_checkpoints", "a")
    sources = ["reminders.create", "settings.d*", first, tmp_path, f"{tmp_path}/*.yaml"]
    assert PhoneEnv(sources).task_ids == ["reminders.create", "settings.dark_mode", "a", "b"]


@pytest.mark.parametrize("tasks", ["reminders.craete", "", [], 7, [None], b"reminders.create"])
def test_a_wrong_choice_of_tasks_is_a_task_error(tasks):
    with pytest.raises(TaskError):
        PhoneEnv(tasks)


@pytest.mark.usefixtures("private_registry")
def test_registered_tasks_get_ids_and_leave_the_default_set_alone(tmp_path):
    bundled, seen = phone_gym.task_ids(), phone_gym.task_ids("set:seen")
    file = write_task(tmp_path, "one", id="my.one")
    write_task(tmp_path / "more", "two")
    assert phone_gym.register_tasks(file, tmp_path / "more") == ["my.one", "two"]
    assert phone_gym.register_tasks(str(file)) == ["my.one"]
    assert play(gym.make("Phone-two-v0")).outcome == "success"
    assert PhoneEnv("my.*").task_ids == ["my.one"]
    assert gym.make("Phone-v0", split="test").unwrapped.task_ids == phone_gym.task_ids() == bundled
    assert gym.make("Phone-v0").unwrapped.task_ids == seen


def test_a_wording_that_lacks_a_value_of_the_others_is_warned_of(tmp_path, caplog):
    text = "format: 1\napp: Reminders\nparameters: {title: {choice: [A, B]}}\nchecks: [screen: x]\n"
    load(tmp_path, text + "wordings: ['Add {title}.', 'Make {title}.']")
    assert not caplog.text
    load(tmp_path, text + "wordings: ['Add {title}.', 'Make title.']", "lost.yaml")
    assert "'Make title.' lacks {title}" in caplog.text
