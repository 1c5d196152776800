import re
import runpy
from pathlib import Path

import gymnasium as gym
import pytest
from episodes import play

import phone_gym
from phone_gym.evaluation.audit import audit
from phone_gym.simulator import Simulator

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LOCAL_LINK = r"\]\((?!https?:)([^)#\s]+)[^)]*\)"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def test_the_readme_example_wins(capsys):
    (example,) = blocks("README.md", "python")
    exec(example, {})
    assert "success [{" in capsys.readouterr().out


def test_the_judging_example_prints_what_its_comment_says(capsys):
    (example,) = blocks("docs/judging.md", "python")
    exec(example, {})
    assert example.endswith(f"# {capsys.readouterr().out}")


def test_the_environment_examples_print_what_their_comments_say(capsys):
    examples = "".join(blocks("docs/environment.md", "python")[:2])
    exec(examples, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^print.*  # (.*)", examples, re.M)


def test_the_page_of_collections_is_current():
    script = runpy.run_path(str(ROOT / "docs/scripts/records.py"))
    written = (ROOT / "docs/collections.md").read_text("utf-8")
    assert written == script["page"](), "run docs/scripts/records.py"


def test_the_sample_app_saves_a_plant(tmp_path):
    names = {}
    for example in blocks("docs/simulator.md", "python"):
        exec(example, names)
    phone = Simulator()
    phone.launch("org.example.plants")
    phone.tap(phone.screen().elements[0].point)
    phone.type_text("Ivy")
    phone.tap(next(e.point for e in phone.screen().elements if e.label == "Done"))
    assert [each.name for each in phone.saved_data("org.example.plants").plants] == ["Fern", "Ivy"]

    path = tmp_path / "plant.yaml"
    path.write_text(blocks("docs/simulator.md", "yaml")[-1], "utf-8")
    (tally,) = audit(path, variants=["drafts"])
    assert tally.findings == []
    assert tally.truths["done"] > 1


def test_the_sample_task_is_solved(tmp_path):
    path = tmp_path / "create.yaml"
    path.write_text(blocks("docs/tasks.md", "yaml")[0], "utf-8")
    played = play(gym.make("Phone-v0", tasks=path, split="test"))
    assert played.outcome == "success"
    assert played.infos[-2]["progress"] == 1


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/api/*.md")), ids=lambda page: page.name)
def test_the_example_of_an_api_page_runs(page):
    (example,) = blocks(page, "python")
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(LOCAL_LINK, page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_site_has_every_file_that_a_page_links_to(tmp_path):
    script = runpy.run_path(str(ROOT / "docs/scripts/site_pages.py"))
    site = tmp_path / "site"
    script["gather"](site)
    for page in set(site.rglob("*.md")) - set(site.glob("source/**/*.md")):
        for target in re.findall(LOCAL_LINK, page.read_text("utf-8")):
            path = (page.parent / target).resolve()
            assert path.is_file(), (page, target)
            assert path.is_relative_to(site.resolve())
    example = "examples/llm_loop.py"
    assert (ROOT / example).read_text("utf-8") in (site / f"source/{example}.md").read_text("utf-8")

    (tmp_path / "broken.md").write_text("[A script](nowhere.py)")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        script["relinked"](tmp_path / "broken.md", set())


@pytest.mark.each_task
@pytest.mark.usefixtures("corpus")
def test_the_task_table_is_as_its_script_writes_it(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/scripts")
    written = runpy.run_path(str(ROOT / "docs/scripts/suite.py"))["page"]()
    assert (ROOT / "docs/suite.md").read_text("utf-8") == written, "run docs/scripts/suite.py"


def test_the_task_table_names_every_task():
    listed = re.findall(r"^\| `([\w.]+)` ", (ROOT / "docs/suite.md").read_text("utf-8"), re.M)
    assert listed == phone_gym.task_ids(), "run docs/scripts/suite.py"
