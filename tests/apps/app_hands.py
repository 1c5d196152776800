"""Driving Safari, Maps and Weather by label."""

import random

from phone_gym import Action
from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.geometry import Point
from phone_gym.core.gestures import perform
from phone_gym.simulator import Simulator

_TEXTS = ("o", "tower", "example.com\n", "recipes.example.com\n", "http://[\n", "b\nc\n", "👍🏽\n")


class Hands:
    def __init__(self, app, data=None, **options):
        self.app, self.phone = BUNDLE_IDS[app], Simulator(**options)
        if data is not None:
            moment = self.phone.snapshot()
            apps = dict(moment.apps)
            apps[self.app] = apps[self.app]._replace(data=data)
            self.phone.restore(moment._replace(apps=tuple(apps.items())))
        self.phone.launch(self.app)

    def act(self, action, **fields):
        perform(Action(action=action, **fields), self.phone.screen(), self.phone)
        return self

    def tap(self, *labels):
        for label in labels:
            self.act("tap", label=label)
        return self

    def type(self, text):
        return self.act("type", text=text)

    def relaunch(self):
        self.phone.terminate(self.app)
        self.phone.launch(self.app)
        return self

    @property
    def labels(self):
        return [element.label for element in self.phone.screen().elements]

    @property
    def facts(self):
        return self.phone.facts(self.app)

    def wander(self, steps):
        """Seeded touches and text. Gives the screens that it saw."""
        rng, phone, screens = random.Random(0), self.phone, set()
        _, _, width, height = phone.screen().bounds

        def point():
            if rng.random() < 0.2:
                return Point(rng.randrange(width), rng.randrange(height))
            return rng.choice(phone.screen().elements).point

        moves = {
            lambda: phone.tap(point()): 24,
            lambda: phone.long_press(point()): 3,
            lambda: phone.drag(point(), point()): 6,
            lambda: phone.type_text(rng.choice([*_TEXTS, "long " * 80])): 8,
            phone.clear_text: 1,
        }
        for step in range(steps):
            rng.choices(list(moves), list(moves.values()))[0]()
            phone.launch(self.app)
            screens.add(phone.screen())
            if step % 40 == 0:
                assert phone.screenshot().shape == (height, width, 3)
        return screens
