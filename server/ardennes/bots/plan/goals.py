"""What is worth fighting for, and how much force each thing calls for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ardennes.bots.assess import scoring, travel_costs
from ardennes.bots.assess.situation import FAR, Situation, attack
from ardennes.bots.plan import encirclement, supply_goals
from ardennes.bots.plan.aims import UNREACHABLE, Aim, Goal, bearing
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import Counter, Objective
from ardennes.rules.model.systems import System
from ardennes.rules.terms import Side, Time

SHIELDED = 0.7
"""The share of a threat that falls on a place of ours in its way."""
GREAT_PRIZE = 14
SAME_BATTLE = 4
SLIGHT = 0.15
LARGE_ARMY = 100
BOUND = 18
MAIN_BODY = 0.07
"""An army of that many units attacks nothing until this share of it is within that many hexes."""
FORGOTTEN_AFTER = 8
ORDERS_TO_HOLD, ORDERS_TO_TAKE = 0.3, 0.6
"""The least urgency of a goal that a formation's orders name."""


class Goals:
    """`opinion` scales a place's points, so that no two games are fought quite alike."""

    def __init__(
        self, situation: Situation, opinion: Callable[[Hex], float], ordered: Sequence[Goal] = ()
    ) -> None:
        self._situation, self._view, self._side = situation, situation.view, situation.side
        view, side = self._view, self._side
        self._own = {h: attack(view, view.stack(side, h)) for h in sorted(view.stacks[side])}
        self._weights = situation.weights
        self._enemies = _suspected_enemies(view, side, self._weights.unseen_share)
        self._help_due = _due_within_a_day(view, side) / len(view.scenario.objectives or [0])
        self.approaches: dict[Hex, float] = defaultdict(float)
        """The enemy strength expected to pass through each hex, on its way to what we hold."""
        self.all = [
            Goal(self._aim(place.hex), (place.hex,), self._worth(place) * opinion(place.hex))
            for place in scoring.open_places(view)
        ]
        self.all += self._enemy_exits()
        self._include(supply_goals.fuel(situation))
        self._include(ordered)
        roads = list(supply_goals.roads_to_exits(situation))
        cut_off = [*self.all, *roads, *supply_goals.own_pockets(situation)]
        self.all += list(supply_goals.blockers(situation, cut_off))
        self._include(supply_goals.isolated_enemies(situation))
        self._include(self._quarry() if self._weights.hunting else ())
        self._weigh_threats([goal for goal in self.all if goal.aim is Aim.HOLD])
        for goal in self.all:
            if goal.aim is Aim.TAKE:
                self._weigh_defences(goal)
            elif view.uses(System.HELD_GROUND) and self._needs_a_garrison(goal.hex):
                goal.urgency = max(goal.urgency, 1)
        large = len(_order_of_battle(view, side)) >= LARGE_ARMY
        self.all += [*roads, *supply_goals.own_exits(situation)]
        self.all += encirclement.goals(situation, large_army=large)
        if large:
            named = {goal.ends for goal in ordered}
            near = [goal for goal in self.all if goal.ends in named or self._within_a_bound(goal)]
            self.all = near or self.all

    def _quarry(self) -> Iterator[Goal]:
        """The enemy's stacks that have least to defend them, for the sake of their steps."""
        situation = self._situation

        def weakness(hex_: Hex) -> float:
            ours = situation.support.get(hex_, 0) + 5
            return ours / (2 + situation.resistance(hex_) + situation.pressure[hex_] / 3)

        for hex_ in sorted(situation.enemies, key=weakness)[-(3 + len(situation.enemies) // 10) :]:
            steps = sum(unit.steps for unit in situation.enemies[hex_])
            yield Goal(Aim.TAKE, (hex_,), self._weights.hunting * (1 + steps))

    def _within_a_bound(self, goal: Goal) -> bool:
        """A large army can spare a battalion for every far prize, and would lose each one alone."""
        near = sum(
            strength
            for hex_, strength in self._own.items()
            if any(hexes.distance(hex_, end) <= BOUND for end in goal.ends)
        )
        return goal.aim is Aim.HOLD or near >= MAIN_BODY * sum(self._own.values())

    def _worth(self, place: Objective) -> float:
        """A place that is scored within the day comes before those that can wait."""
        due = place.by is not None and scoring.turns_to_count(self._view, place) <= len(Time)
        return place.points * (1.5 if due else 1)

    def _include(self, goals: Iterable[Goal]) -> None:
        """A second reason to be in a hex adds to the first."""
        known = {(goal.aim, goal.ends): goal for goal in self.all}
        for goal in goals:
            if same := known.get((goal.aim, goal.ends)):
                same.points += goal.points
                same.ordered += goal.ordered
            else:
                self.all.append(goal)

    def _needs_a_garrison(self, hex_: Hex) -> bool:
        """It is soon to be scored, and has no road or might lose it."""
        place, situation = scoring.open_place(self._view, hex_), self._situation
        if not place or scoring.turns_to_count(self._view, place) > len(Time):
            return False
        return hex_ not in situation.supplied or situation.gap(hex_) < FAR

    def _aim(self, hex_: Hex) -> Aim:
        ours = self._view.holders.get(hex_) is self._side and hex_ not in self._situation.enemies
        return Aim.HOLD if ours else Aim.TAKE

    def _enemy_exits(self) -> list[Goal]:
        found: list[Goal] = []
        for zone in self._view.scenario.exits:
            for hex_ in (
                zone.hexes
                if zone.side is not self._side and scoring.exit_room(self._view, zone)
                else ()
            ):
                apart = all(hexes.distance(hex_, goal.hex) > 2 for goal in found)
                if apart and hex_ in self._view.board.roads:
                    found.append(Goal(Aim.HOLD, (hex_,), 2 * zone.points))
        return found

    def _weigh_threats(self, held: list[Goal]) -> None:
        """A place is best defended at the first of our places that the enemy must pass."""
        gates = {hex_: goal for goal in held for hex_ in hexes.within(goal.hex, 1)}
        faced, intended = dict.fromkeys(held, 0.0), dict.fromkeys(held, 0.0)
        shielding: dict[tuple[Goal, Goal], float] = defaultdict(float)
        for start, goal, share in self._advances(held):
            intended[goal] += share
            way = list(travel_costs.highways(self._view.setup, goal.ends).way(start))
            for hex_ in way:
                self.approaches[hex_] += share
                gate = gates.get(hex_, goal)
                if hexes.distance(gate.hex, goal.hex) > SAME_BATTLE and gate.hex in way:
                    faced[gate] += share * SHIELDED
                    shielding[gate, goal] += share * SHIELDED
                    share *= 1 - SHIELDED
                    if share < SLIGHT:
                        break
            faced[goal] += share
            goal.bearing += share * bearing(goal.hex, [start, *way][-min(len(way) + 1, 6)])
        points, weights = {goal: goal.points for goal in held}, self._weights
        for (gate, goal), share in shielding.items():
            gate.points += 0.5 * points[goal] * share / (intended[goal] + 4)
        for goal in held:
            # The enemy will come round the back for a great prize, which so needs a full ring.
            goal.bearing /= (faced[goal] + 1) * (1 + (points[goal] / GREAT_PRIZE) ** 2)
            threat = faced[goal] + 0.3 * self._situation.pressure.get(goal.hex, 0)
            goal.urgency = min(threat / weights.alarm, 1) + 0.01
            goal.need = weights.garrison + weights.garrison_by_threat * threat
            goal.need += 0.5 * goal.points * goal.urgency
            if any(_overshadows(other, goal) for other in self.all):
                goal.points, goal.need = goal.points / 2, min(goal.need, 6)
            if goal.ordered:
                _call_up(goal, max(goal.urgency, ORDERS_TO_HOLD))

    def _advances(self, held: list[Goal]) -> Iterator[tuple[Hex, Goal, float]]:
        """Each enemy's strength, shared out among the places that would tempt it."""
        view = self._view
        fields = [travel_costs.highways(view.setup, goal.ends) for goal in held]
        for hex_, strength in self._enemies.items():
            costs = [field.cost(hex_, UNREACHABLE) for field in fields]
            lures = [goal.points / (3 + c) ** 2 for goal, c in zip(held, costs, strict=True)]
            total = sum(lures) or 1
            for goal, cost, lure in zip(held, costs, lures, strict=True):
                if (share := strength * lure / total / (1 + (cost / 12) ** 2)) > SLIGHT:
                    yield hex_, goal, share

    def _weigh_defences(self, goal: Goal) -> None:
        situation, weights = self._situation, self._weights
        near = [hex_ for hex_ in hexes.within(goal.hex, 2) if hex_ in situation.enemies]
        goal.need = weights.storming_party + 0.5 * goal.points
        goal.need += weights.storming_by_resistance * sum(map(situation.resistance, near)) ** 0.9
        ours, theirs = (
            sum(s / (1 + (hexes.distance(h, goal.hex) / 6) ** 2) for h, s in force.items())
            for force in (self._own, self._enemies)
        )
        ours += weights.help_on_its_way * self._help_due
        readiness = min(ours / (weights.superiority * theirs + 0.1), 1) ** 2
        if situation.supplied.isdisjoint(hexes.within(goal.hex, 2)):
            readiness *= 0.4
        goal.urgency = weights.taking * readiness
        if goal.ordered:
            _call_up(goal, weights.taking * max(readiness, ORDERS_TO_TAKE))


def _call_up(goal: Goal, urgency: float) -> None:
    """A formation with orders goes whole, as keenly as would a few."""
    goal.urgency = urgency * max(goal.ordered / goal.need, 1)
    goal.need = max(goal.need, goal.ordered)


def _due_within_a_day(view: View, side: Side) -> float:
    due = (view.setup.deployments[id_] for id_ in view.ledgers[side].due)
    return sum(d.counter.attack for d in due if (d.arrives or 0) <= view.now.turn + len(Time))


def _order_of_battle(view: View, side: Side) -> list[Counter]:
    """From the view and not the scenario: an imagined enemy has only what we have seen of him."""
    counters = view.counters.values()
    return [each for each in counters if each.side is side and each.id in view.setup.deployments]


def _overshadows(prize: Goal, village: Goal) -> bool:
    """A village beside a great prize gets a garrison, and must not soak up the reserves."""
    near = hexes.distance(prize.hex, village.hex) <= SAME_BATTLE + 1
    return near and prize.points >= max(GREAT_PRIZE, 4 * village.points)


def _suspected_enemies(view: View, side: Side, unseen_share: float) -> dict[Hex, float]:
    """Strength by hex. A last-seen unit counts for less as the sighting grows old."""
    found: dict[Hex, float] = defaultdict(float)
    for unit in view.army(side.enemy):
        found[unit.hex] += attack(view, [unit])
    for _, contact in sorted(view.contacts.items()):
        if (age := view.now.turn - contact.turn) < FORGOTTEN_AFTER:
            found[contact.unit.hex] += attack(view, [contact.unit]) * (1 - age / FORGOTTEN_AFTER)
    army = sum(counter.attack for counter in _order_of_battle(view, side))
    sources = view.scenario.armies[side.enemy].sources
    for source in sources:
        found[source] += unseen_share * army / len(sources)
    return found
