from xml.etree import ElementTree

from tests.made_packs import case, graded, write_pack


def test_tests_are_named_apart_give_their_reasons_and_spare_the_baseline(cli):
    write_pack([case(n, "ask") for n in range(3)] + [case(3)])
    graded("phone", ["ask", "erase", None, "keep"], baseline=True)
    graded("phone", ["ask"] * 4)
    root = ElementTree.fromstring(cli("report", "--format", "junit").stdout)
    names = [(test.get("classname"), test.get("name")) for test in root.iter("testcase")]
    assert len(set(names)) == len(names) == 12
    [rules] = root.findall("testsuite[@name='baseline:rules']")
    assert rules.get("failures") == "0" and int(rules.get("skipped")) > 0
    assert [root.get(name) for name in ("tests", "failures", "errors")] == ["12", "2", "1"]
    assert "answer: erase" in root.find(".//failure").text
    assert root.find(".//error").text == "not answered"


def test_a_baseline_that_is_asked_for_can_fail(cli):
    words = ["--judge", "none", "--quick", "--junit", "out.xml"]
    cli("run", "--model", "baseline:echo", *words)
    echo, rules = ElementTree.parse("out.xml").getroot()
    assert int(echo.get("failures")) > 0 and rules.get("failures") == "0"
    assert echo[0].get("classname").startswith("baseline:echo.core.")


def test_compare_gives_its_reasons_as_text(cli):
    write_pack([case(n) for n in range(8)])
    graded("old", ["keep"] * 8)
    graded("new", ["ask"] * 8)
    cli("compare", "old", "new", "--junit", "out.xml", code=1)
    assert "fell by 100.0 points" in ElementTree.parse("out.xml").find(".//failure").text
