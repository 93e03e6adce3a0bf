"""The numbers by which the computer weighs one thing against another."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are the veteran's, set by hand. The general's are tuned by self-play."""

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
    place_won: float = 0
    """The share of a place's points that emptying it brings, however early in the battle."""
    worth_preparing: float = 0.35
    worth_assaulting: float = 0.2
    fire_feared: float = 1
    """The share of the enemy's defensive fire that is allowed for."""
    softening: float = 0
    """The columns that our own guns are expected to give an assault that is being planned."""
    unseen_target: float = 0
    """The columns allowed for a target that is out of sight, and may have been reinforced."""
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

    # The search for posts and assaults, which only the general makes. Counted in steps.
    pace_to_hold: float = 0.8
    pace_to_take: float = 0.8
    hunger: float = 0.5
    works: float = 0.2
    standing: float = 0.1
    shelled: float = 0.03
    withdrawing: float = 0.15
    unseen_raiders: float = 0.2
    exposure: float = 0.7
    hasty_share: float = 0.5
    unseen_help: float = 1.1
    shelling: float = 0.6
    own_fire: float = 0.7
    silencing: float = 1.6
    still_there: float = 0.7
    reserves_feared: float = 0.5
    ringing: float = 0.1
    shelled_in_a_ring: float = 0.2
    massing: float = 0.25
    memory: float = 2
    memory_of_garrisons: float = 2
    raiding: float = 0.7
    ring_post: float = 4
    ring_feared: float = 3
    post_prize: float = 0.25
    place_stormed: float = 0.6
    surrender: float = 2
    guns_behind: float = 0.08
    trapping: float = 1
    standing_fast: float = 4
    holding_on: float = 1.2
    hunting: float = 0
    straying: float = 0.05
    optimism: float = 0.7
    horizon: float = 2
    idle_pace: float = 0.6
    fading: float = 0.8
    fatigue: float = 0.3
    """For each unit that is tired out by a night's assault."""


BY_HAND = Weights()
