"""The `VecEnv` of training: games of every size at once, some of them with partners."""

import time
from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from ...envs.rewards import Reward
from ...sim import Bot, BotSpec, Match, Outcome, UserError, batch
from ...sim.arrays import Bools, Floats, Indices, Ints, which
from ...sim.bots import find_bot
from ...sim.match import CALLER
from ...sim.random import SEED_LIMIT
from ..coach import NO_ADVICE, Play
from ..senses import find_senses
from .curriculum import Curriculum
from .league import League
from .settings import CHECKPOINTS, POPULATION, SCRIPTED, SEEDS, SELF, Settings

LEADING_PARTNERS = 0.7  # the share of mixed games in which a partner has the first seat
LONE_PARTNERS = 0.7  # and in which there is only one, as when one person plays with bots
LEAGUE_WEIGHT = 0.3  # how often the league is drawn, against 1 for each other partner


class Arena(VecEnv):
    """One slot for each learning seat.

    A game keeps its team size and its number of partners. Each episode draws the level, the
    partners and their seats afresh. Running out of time counts as a loss.
    """

    render_mode = None

    def __init__(
        self, settings: Settings, curriculum: Curriculum, luck: np.random.Generator
    ) -> None:
        self.curriculum, self._luck = curriculum, luck
        game, coach = curriculum.game, curriculum.coach
        self.senses = find_senses(game, settings.observation or coach.observation)
        self.league = League(self.senses, coach.period)
        self._partners = self._partners_of(settings)
        # A game for one fills only one slot, so there are three times as many of those.
        sizes, games = curriculum.sizes, settings.games_at_once
        self._sizes = np.resize(sizes + [1, 1] * (1 in sizes), games)
        self._partner_counts = self._count_partners(settings.mixed_share)
        learners = self._sizes - self._partner_counts
        self._game_of_slot = np.arange(games).repeat(learners)
        self._rank_of_slot = np.concatenate([np.arange(count) for count in learners])
        self._order = np.zeros((game.seats, games), np.intp)  # seats, the learners' first

        setups = curriculum.draw(self._sizes, luck)
        self.match = Match(
            curriculum.levels, setups, range(games), self._partners, keeps_difficulties=True
        )
        self._reward = Reward(game, self.match.world, "shaped", game.seats)
        self._memory = self.senses.start(self.match.state)
        self._teacher: Bot | None = None
        self.lessons: list[Ints] = []  # at each step, the teacher's or the coach's choices
        self.seconds = 0.0  # spent in `step`, the teacher's apart

        low, high = np.array([(f.low, f.high) for f in self.senses.fields], np.float32).T
        super().__init__(
            int(learners.sum()), spaces.Box(low, high), spaces.Discrete(game.action_count)
        )
        self._infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]

    def reset(self) -> Floats:
        self._restart(np.arange(len(self._sizes)))
        return self._observe()

    @property
    def has_teacher(self) -> bool:
        return self._teacher is not None

    def set_teacher(self, teacher: BotSpec | None) -> None:
        """Have a bot say what it would do in each learner's place."""
        self._teacher = None if teacher is None else find_bot(self.match.game, teacher)
        if self._teacher:
            everyone = np.ones(self._order.shape, np.bool_)
            self._teacher_memory = self._teacher.start(self.match.world, self.match.state, everyone)

    def step_async(self, actions: Ints) -> None:
        self._choices = actions

    def step_wait(self) -> tuple[Floats, Floats, Bools, list[dict[str, Any]]]:
        if self._teacher:
            self._ask(self._teacher)
        began = time.perf_counter()
        match, coach = self.match, self.curriculum.coach
        strangers = match.snapshot().lineups != CALLER
        if not self._teacher:
            self._note_lesson(coach.advise(match.world, match.state, strangers, self._intentions))
        actions = np.zeros(self._order.shape, np.int16)
        actions.put(self._me, self._percept.actions_of(self._choices))
        before = match.state
        events = match.advance(actions, coach.period)
        now = match.snapshot()
        play = Play(before, now.state, events, strangers, self._intentions)
        team = self._reward.pay(before, now.state, events, self._order[:1])[:, 0]
        rewards = (coach.pay(match.world, play) + team).take(self._me).astype(np.float32)

        is_over = match.is_over
        match.restore(replace(now, state=coach.meddle(now.state, strangers, self._luck)))
        if len(over := which(is_over)):
            is_won, is_mixed = (
                now.state.outcome[over] == Outcome.WON,
                strangers[:, over].any(axis=0),
            )
            self.curriculum.note(now.state.level[over], self._sizes[over], is_mixed, is_won)
            self._restart(over)
        observations = self._observe()
        self.seconds += time.perf_counter() - began
        return observations, rewards, is_over[self._game_of_slot], self._infos

    @property
    def _intentions(self) -> Any:
        is_scripted = self._partners[:1] == [self.curriculum.coach.scripted_partner]
        return self.match.snapshot().memories[0] if is_scripted else None

    def _partners_of(self, settings: Settings) -> list[BotSpec]:
        """The coach's scripted partner is the first, and the league the last."""
        kinds = settings.partner_kinds
        if SELF in kinds and len(kinds) > 1:
            raise UserError(f"partners: {SELF!r} means no partners, so it cannot go with others")
        return [
            *[self.curriculum.coach.scripted_partner] * (SCRIPTED in kinds),
            *[name for name in settings.partners if name.lower() not in (SELF, *POPULATION)],
            *[self.league] * (CHECKPOINTS in kinds or SEEDS in kinds),
        ]

    def _count_partners(self, mixed_share: float) -> Ints:
        luck, sizes = self._luck, self._sizes
        is_mixed = (sizes > 1) & (luck.random(len(sizes)) < mixed_share) & bool(self._partners)
        most = np.where(luck.random(len(sizes)) < LONE_PARTNERS, 1, sizes - 1)
        counts: Ints = luck.integers(np.minimum(most, 2), most + 1) * is_mixed
        return counts

    def _restart(self, games: Indices) -> None:
        luck, sizes, match = self._luck, self._sizes[games], self.match
        seat = np.arange(len(self._order))[:, None]
        ranks = luck.random((len(seat), len(games)))
        ranks[0] = luck.random(len(games)) < LEADING_PARTNERS
        order = self._order[:, games] = (ranks + 2 * (seat >= sizes)).argsort(axis=0)
        is_partner = order.argsort(axis=0) >= sizes - self._partner_counts[games]
        seating = np.where(is_partner, self._draw_partners(len(games)), CALLER)
        seeds = luck.integers(SEED_LIMIT, size=len(games))
        match.restart(games, self.curriculum.draw(sizes, luck), seeds, seating)
        opening = batch.take(match.state, games)
        self._memory = batch.put(self._memory, games, self.senses.start(opening))
        if self._teacher:
            fresh = self._teacher.start(match.world, opening, ~is_partner)
            self._teacher_memory = batch.put(self._teacher_memory, games, fresh)

    def _draw_partners(self, count: int) -> Ints:
        if not self._partners:
            return np.full(count, CALLER)
        weights = np.array([LEAGUE_WEIGHT if bot is self.league else 1 for bot in self._partners])
        return self._luck.choice(len(weights), count, p=weights / weights.sum())

    def _observe(self) -> Floats:
        state = self.match.state
        self._me = self._order[self._rank_of_slot, self._game_of_slot] * state.games
        self._me += self._game_of_slot
        self._seats = np.zeros(self._order.shape, np.bool_)
        self._seats.put(self._me, True)
        self._percept = self.senses.perceive(
            self.match.world, state, self._seats, self._me, self._memory
        )
        self._memory = self._percept.memory
        return self._percept.observations

    def _ask(self, teacher: Bot) -> None:
        actions, self._teacher_memory = teacher.act(
            self.match.world, self.match.state, self._seats, self._teacher_memory
        )
        self._note_lesson(actions)

    def _note_lesson(self, actions: Ints) -> None:
        own = actions.take(self._me)
        self.lessons.append(np.where(own == NO_ADVICE, own, self._percept.choices_for(own)))

    def close(self) -> None:
        """There is nothing to release."""

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
