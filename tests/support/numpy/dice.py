"""Seeded choices."""

import random


class Dice(random.Random):
    def chance(self, probability):
        return self.random() < probability

    def pick(self, *choices):
        return self.choice(choices)

    def weighted(self, weights):
        return self.choices(list(weights), list(weights.values()))[0]

    def shuffled(self, items):
        return self.sample(list(items), len(items))
