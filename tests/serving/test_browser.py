def test_chromium_runs_scripts_and_takes_clicks(browser):
    page = browser.new_page()
    page.set_content("<button onclick='this.textContent = 6 * 7'>Ask</button>")
    page.click("button")
    assert page.inner_text("button") == "42"
