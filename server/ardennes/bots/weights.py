"""The numbers by which the computer weighs one thing against another."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults were set by hand. The general's, in `general/weights.json`, replace most."""

    # Goals: what a place is worth, and how much force it calls for.
    unseen_share: float = 0.2
    """Enemies not yet seen are taken to be this share of our own strength, at their sources."""
    alarm: float = 12
    """The threat at which holding a place is as urgent as it can be."""
    garrison: float = 3
    garrison_by_threat: float = 0.8
    storming_party: float = 8
    storming_by_resistance: float = 2
    superiority: float = 1.2
    """Our strength round a place, against the enemy's, at which taking it is fully urgent."""
    taking: float = 1
    leaving: float = 1
    """What a point won by taking a place, or by leaving the map, is worth beside one kept."""
    road_clearing: float = 0.4
    """The share of a place's worth that lies in the enemy astride its road."""
    encircling: float = 0
    road_guarding: float = 0
    """What it is worth, for each step at stake, to cut the enemy off, and not to be cut off."""
    ring_post: float = 4
    ring_feared: float = 3
    """The steps that a ring must cut off to pay for each post: ours, and the enemy's."""
    raiding: float = 0.7
    """How much more a post costs if it is out of supply itself."""
    hunting: float = 0
    """What a weak enemy stack is worth as a goal, for each step."""
    memory: float = 2
    memory_of_garrisons: float = 2
    """Turns for which an enemy is taken to be where it was last seen."""
    help_on_its_way: float = 0
    """How far the next day's reinforcements count as present."""

    # Tasks: which unit serves which goal.
    decisive: float = 1.1
    """A great prize is worth more than its points, to this power: it settles the game."""
    persistence: float = 1.4
    """The preference for last turn's goal, without which units would march to and fro."""
    patience: float = 1.5
    """The turns of marching that halve a unit's use to a goal."""
    armour_holds: float = 0.55
    armour_takes: float = 0.85
    keeping_works: float = 1.5

    # Posts: where a defender stands.
    staying_put: float = 1.2
    facing: float = 2
    marching: float = 0.25
    """The cost of each hex between a unit and a post."""
    post_cover: float = 0.7
    post_risk: float = 6
    post_traffic: float = 0.45
    frontage: float = 0.3
    """The hexes by which each unit pushes out an arc that faces one way."""
    sharing_a_post: float = 4.5
    shoulder_to_shoulder: float = 1.1
    """Against posts in one hex, and in neighbouring hexes."""
    citadel: float = 0.25
    """For a post in the place itself, by its points."""
    tenable: float = 0.7
    """The risk at which a post is given up."""
    at_all_costs: float = 8
    """The worth of a place, in steps, from which its garrison may not retreat."""

    # Movement near the enemy.
    safe_odds: float = 1.5
    """The enemy's odds against a stack at which it begins to be in danger."""
    danger: float = 5
    out_of_supply: float = 8
    hemmed_in: float = 1.5
    cover: float = 0.4
    crowding: float = 0.7
    investing: float = 2.5
    """For standing alone on a road close to a place that is to be taken."""
    hasty_odds: float = 2.8
    """Attack against resistance at which one stack will go in off the march."""
    contact_toll: float = 1.2
    fighting_through: float = 0.5
    """What a route pays for passing an enemy, and for each factor of one that is in its way."""
    safe_for_columns: float = 4
    safe_for_guns: float = 3
    """Hexes from the enemy within which nobody marches in Strat Mode, and no battery stays."""

    # Combat, counted in the enemy's steps.
    own_step: float = 1.1
    """A little over an enemy's: an even exchange is no reason to attack."""
    ground: float = 0.3
    obstacle: float = 1
    """For emptying any hex, and one that is in our way."""
    worth_preparing: float = 0.35
    worth_assaulting: float = 0.2
    advancing: float = 0.7
    """The danger beyond which victors stay where they are."""
    shot_in_plenty: float = 0.04
    shot_in_scarcity: float = 0.1
    """What a battery's shot must be worth, when tonight's refills will and will not cover it."""
    last_shots: float = 1
    """Turns from the end at which ammunition begins to lose its worth."""
    disruption: float = 0.5
    """The worth of a column in the assault that follows a barrage."""
    forestalling: float = 0
    """The share of a planned assault's worth that is lost if a barrage empties its hex."""
    spoiling: float = 0.4
    """For driving off an enemy who has come up to our line."""

    # The rest are the general's alone, and are counted in steps. First, what a unit's task asks.
    pace_to_hold: float = 0.8
    pace_to_take: float = 0.8
    """For a battalion's march of one turn towards its goal."""
    idle_pace: float = 0.6
    """The share of that which is left when the goal is not urgent."""
    hunger: float = 0.5
    surrender: float = 2
    """Against ending out of supply, and how many times more where pockets surrender."""
    straying: float = 0.05
    """For each hex that takes it towards the edge of command."""
    withdrawing: float = 0.15

    # What a hex is worth.
    place_won: float = 0.3
    horizon: float = 2
    """The share of a place's points that having it brings early on, and how late that grows."""
    place_stormed: float = 0.6
    """The share of that for which it is worth assaulting."""
    unseen_raiders: float = 0.2
    """The chance that an empty place falls to someone who is out of sight."""
    ring_prize: float = 0.25
    works: float = 0.2
    standing: float = 0.1
    holding_on: float = 1.2
    standing_fast: float = 4
    """The worth of a hex from which its stack does not give ground, and from which one stays."""

    # What the enemy will do to a stack.
    exposure: float = 0.7
    """The share of his best assault on it that is expected, since he cannot make them all."""
    hasty_share: float = 0.5
    unseen_help: float = 1.1
    """His strength off the march, and prepared, as a multiple of what is known to be near."""
    fading: float = 0.8
    """What is left, after each turn, of an enemy who is out of sight."""
    shelling: float = 0.6
    own_fire: float = 0.7
    """The columns that his barrage gives him, and that each of our batteries takes away."""
    trapping: float = 1
    shelled: float = 0.03

    # What we can do to his.
    fire_feared: float = 0.3
    guns_behind: float = 0.08
    """The share of his defensive fire that is expected, and more for each stack of his nearby."""
    reserves_feared: float = 0.5
    softening: float = 0.7
    unseen_target: float = 0.3
    """Columns: for his reserves, our barrage, and what may have joined a target out of sight."""
    still_there: float = 0.7
    silencing: float = 1.6
    """What a battery's step is worth, his or ours."""
    ringing: float = 0.1
    shelled_in_a_ring: float = 0.2
    """For leaving a stack no free way back, and more if our guns can reach it."""
    massing: float = 0.25
    optimism: float = 0.7
    """The share of next turn's assault that counts today, and the columns that it is given."""
    fatigue: float = 0.3
    """For each unit that is tired out by a night's assault."""


BY_HAND = Weights()
