"""In a real browser: opening a record, and markup that must stay text."""

import gzip
import json

import httpx
from playwright.sync_api import expect

from support.table import Visitor
from trust.staging import SAMPLES

MARKUP = "<img src=x id=planted>\"'</script>"


def open_record(visitor, server, name, data):
    visitor.open(f"{server.url}/replay")
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    visitor.page.get_by_label("Record file").set_input_files(file)
    visitor.button("Open", exact=True).click()


def test_a_record_opens_from_its_page_and_its_words_stay_text(browser, server):
    record = json.loads(gzip.decompress((SAMPLES / "format-1" / "record.json.gz").read_bytes()))
    record["scenario"] |= {"title": MARKUP, "summary": MARKUP}
    record["map"]["credit"] = record["game"]["players"]["us"]["name"] = MARKUP
    for update in record["entries"][-1]["updates"].values():
        update["reports"][-1]["text"] = update["patch"]["clock"]["outcome"]["name"] = MARKUP
    with Visitor(browser) as visitor:
        open_record(visitor, server, "notes.json", b"Dear diary")
        expect(visitor.page.get_by_role("alert")).to_contain_text("not a game record")
        assert all("400" in complaint for complaint in visitor.complaints)
        visitor.complaints.clear()

        open_record(visitor, server, "game.json", json.dumps(record).encode())
        visitor.page.wait_for_url("**/watch")
        expect(visitor.log).to_contain_text(MARKUP)
        assert MARKUP in visitor.page.title()
        expect(visitor.page.locator("#planted")).to_have_count(0)


def test_names_chat_and_notes_stay_text_and_the_link_leaves_the_address_bar(browser, server):
    terms = {"scenario": "crossroads", "name": MARKUP, "challenge": True}
    links = httpx.post(f"{server.url}/api/games", json=terms, trust_env=False).json()["links"]
    with Visitor(browser) as visitor:
        page, planted = visitor.page, visitor.page.locator("#planted")
        for address in (server.url, links["invite"]):
            visitor.open(address)
            expect(page.locator("main")).to_contain_text(MARKUP)
            expect(planted).to_have_count(0)

        visitor.open(links["play"]).wait_until("s.table")
        for kind in ("say", "save_notes"):
            message = {"type": kind, "text": MARKUP}
            page.evaluate("(message) => ardennes.commander.request(message)", message)
        expect(page.locator(".chat")).to_contain_text(f"{MARKUP} (US): {MARKUP}")
        expect(planted).to_have_count(0)
        assert links["play"].rpartition("/")[2] not in page.url + page.evaluate("document.referrer")
