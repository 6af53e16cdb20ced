"""Nobody here can listen, so each sound is rendered and measured, and the speaker is overheard."""

import cmath
import math
from uuid import uuid4

import pytest
from playwright.sync_api import expect

import voidwreck
from tests.browser.player import Player
from tests.browser.pupil import Pupil
from voidwreck.server.app import PAGE
from voidwreck.server.protocol import NewGame
from voidwreck.server.settings import Settings, TimeLeft, turn_of
from voidwreck.server.starting import create

RATE = 16_000
RENDER = """async ([module, rate, names]) => {
    const { Synth } = await import(module);
    // The same noise at each run.
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const render = async (sounds) => {
        const context = new OfflineAudioContext(1, 2 * rate, rate);
        const synth = new Synth(context);
        sounds.forEach((sound, index) => synth.play(sound, 0.12 * index));
        const samples = (await context.startRendering()).getChannelData(0);
        return samples.subarray(0, samples.findLastIndex((it) => Math.abs(it) > 1e-3) + 1).join();
    };
    const all = { din: await render(["blast", "fall", "flame", "cannon", "crash"]) };
    for (const sound of names) all[sound] = await render([sound]);
    return all;
}"""
# The least and the most seconds, then hertz at the middle of the spectrum's energy.
CHARACTERS = {
    "ping": (0.4, 0.7, 1200, 1400),
    "door": (0.3, 0.6, 60, 2500),
    "bolter": (0.2, 0.4, 80, 1000),
    "flame": (0.8, 1.2, 100, 1000),
    "blast": (0.6, 1.1, 40, 400),
    "blow": (0.25, 0.5, 100, 700),
    "shriek": (0.3, 0.6, 900, 2500),
    "hiss": (0.3, 0.6, 2000, 5000),
    "tick": (0.04, 0.1, 900, 1100),
    "alarm": (0.4, 0.6, 280, 330),
    "step": (0.05, 0.15, 60, 200),
    "sphincter": (0.25, 0.4, 150, 700),
    "crash": (0.4, 0.7, 250, 2000),
    "cannon": (0.3, 0.5, 80, 2000),
    "beam": (0.25, 0.4, 500, 2000),
    "spit": (0.12, 0.3, 300, 1200),
    "fall": (0.8, 1.2, 50, 300),
    "jam": (0.1, 0.2, 250, 3000),
    "psi": (0.5, 0.8, 350, 800),
}
OVERHEAR = """
    window.contexts = [];
    window.tones = [];
    if (!sessionStorage.visited) localStorage.removeItem("voidwreck.muted");
    sessionStorage.visited = true;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
    };
    // The synthesiser loads late, and begins by making its noise.
    window.AudioBuffer = class extends AudioBuffer {
        constructor(options) { super(options); window.synthesising = true; }
    };
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        tones.push(value);
        return set.call(this, value, time);
    };
    // Playwright's own calls count as gestures, so the page must speak first.
    const settled = setInterval(() => {
        if (!document.querySelector(".coach-how:not(:empty)")) return;
        clearInterval(settled);
        console.info(`contexts: ${contexts.length}`);
    }, 20);
"""
STOP_TIME = "window.seconds = 0; performance.now = () => 1000 * seconds;"
DOOR, BOLTER, TICK, ALARM = 3200, 1900, 1000, 311
"""Pitches that tell these sounds from the others of a test."""


def fourier(samples):
    if len(samples) == 1:
        return samples
    even, odd = fourier(samples[::2]), fourier(samples[1::2])
    odd = [it * cmath.exp(-2j * math.pi * k / len(samples)) for k, it in enumerate(odd)]
    pairs = list(zip(even, odd, strict=True))
    return [a + b for a, b in pairs] + [a - b for a, b in pairs]


def middle_pitch(samples, size=8192):
    power = [abs(it) ** 2 for it in fourier((samples + [0] * size)[:size])[: size // 2]]
    left = sum(power) / 2
    return next(k for k, it in enumerate(power) if (left := left - it) <= 0) * RATE / size


@pytest.fixture(scope="module")
def sounds(browser, theatre):
    module = next(PAGE.glob("assets/synth-*.js")).name
    with browser.new_page() as page:
        page.goto(f"{theatre.address}/assets/{module}")
        rendered = page.evaluate(RENDER, [f"/assets/{module}", RATE, [*CHARACTERS]])
    return {name: [float(it) for it in text.split(",")] for name, text in rendered.items()}


def test_every_sound_is_audible_short_and_far_from_clipping(sounds):
    for name, samples in sounds.items():
        assert 0.04 < max(map(abs, samples)) < (0.9 if name == "din" else 0.55), name
        assert len(samples) / RATE < 1.4, name
        assert abs(samples[0]) < 0.01, f"{name} starts with a click"


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_sound_has_the_length_and_pitch_of_its_kind(sounds, name):
    shortest, longest, lowest, highest = CHARACTERS[name]
    assert shortest < len(sounds[name]) / RATE < longest
    assert lowest < middle_pitch(sounds[name]) < highest


def test_the_game_sounds_only_after_a_gesture_and_one_click_mutes_it_for_good(browser, theatre):
    seats = {"marines": "human", "aliens": "idle"}
    game = create(theatre.store, NewGame("classic/lesson-doors", seats, {}))
    player = Player(browser, theatre.address)
    page, pupil, warnings = player.page, Pupil(player), []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.add_init_script(OVERHEAR)
    with page.context, page.expect_console_message(lambda it: "contexts" in it.text) as first:
        page.goto(f"/#/game/{game.id}")
        assert first.value.text == "contexts: 0"
        pupil.follow(until="open")
        page.wait_for_function("() => contexts[0]?.state === 'running'")
        pupil.follow(until="shoot-door")
        assert DOOR in page.evaluate("tones")

        player.press('[aria-label="Mute the sound"]')
        pupil.obey(pupil.listen())
        player.find('.log [data-event="shot"]').wait_for()
        assert BOLTER not in page.evaluate("tones")
        page.reload()
        pupil.obey(pupil.listen())
        assert page.evaluate("contexts.length") == 0
        player.press('[aria-label="Turn the sound on"]')
        assert page.evaluate("contexts.length") == 1
    assert warnings + player.errors == []


def test_the_timer_ticks_at_twenty_and_through_the_last_ten_and_then_buzzes(browser, theatre):
    game = voidwreck.new_game("classic/suicide-mission", 1, {"timer": True})
    while game.decision.prompt != "act":
        game.apply(game.decision.actions[0])
    player = Player(browser, theatre.address)
    page = player.page
    page.add_init_script(OVERHEAR + STOP_TIME)

    def start_with(seconds):
        settings = Settings(
            {"marines": "human", "aliens": "idle"}, time_left=TimeLeft(turn_of(game), seconds)
        )
        player.resume(theatre.store.create(uuid4().hex, game.copy(), settings).id)
        player.press(".hud-mission h1")
        page.wait_for_function("() => window.synthesising && contexts[0].state === 'running'")
        page.get_by_label("Start the timer").click()

    with page.context:
        start_with(3000)
        expect(player.find(".clock")).to_have_attribute("data-running", "true")
        for left, ticks in ((21, 0), (20, 1), (11, 1), (10, 2), (1, 3)):
            page.evaluate("(it) => { seconds = it }", player.status["clock"]["left"] - left + 0.5)
            expect(page.get_by_role("timer")).to_have_text(f"0:{left:02}")
            # Long enough for the mixer to let another through.
            rested = page.evaluate("contexts[0].currentTime") + 0.3
            page.wait_for_function(
                "([rested, tick, ticks]) => contexts[0].currentTime > rested"
                " && tones.filter((it) => it === tick).length === ticks",
                arg=[rested, TICK, ticks],
            )
        start_with(0.001)
        page.wait_for_function("(alarm) => tones.includes(alarm)", arg=ALARM)
    assert player.errors == []
