"""Driving Safari, Maps and Weather by label."""

import random

from documents import User

from phone_gym.core.geometry import Point

_TEXTS = ("o", "tower", "example.com\n", "recipes.example.com\n", "http://[\n", "b\nc\n", "👍🏽\n")


class Hands(User):
    act = User.do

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
