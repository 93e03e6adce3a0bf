/**
 * The types of what the server and the browser send each other. docs/protocol.md describes them.
 * Made by scripts/generate from the server's types. Do not edit.
 */

/**
 * @typedef {object} AdvanceOrder
 * @property {"advance"} type
 * @property {string[]} units
 */

/**
 * @typedef {object} AdvancedEvent
 * @property {"advanced"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * `ready` can still act, `urgent` must, and `targets` can be attacked. The rest is advice.
 * @typedef {object} Agenda
 * @property {Record<string, Score>} scores
 * @property {string} standing
 * @property {string[]} [uncounted]
 * @property {Forecast[]} [forecast]
 * @property {string[]} [ready]
 * @property {string[]} [urgent]
 * @property {string[]} [targets]
 * @property {Offer[]} [offers]
 * @property {Offer} [end]
 * @property {string[]} [warnings]
 * @property {string} [undo_refusal]
 * @property {string[]} [waiting]
 * @property {boolean} [empty]
 * @property {Explanation[]} [cautions]
 * @property {Explanation[]} [notes]
 * @property {string[]} [working]
 * @property {System[]} [lessons]
 */

/**
 * @typedef {object} AirChart
 * @property {number} factors_per_point
 * @property {number} most_per_barrage
 * @property {number} interdiction_points
 * @property {number} drop_points
 */

/**
 * @typedef {object} AirStruckEvent
 * @property {"air_struck"} type
 * @property {Result} result
 */

/**
 * A unit's allowance on one kind of route, and the working.
 * @typedef {object} Allowance
 * @property {string} unit
 * @property {string} route
 * @property {number} points
 * @property {number} left
 * @property {string} working
 * @property {Rule} rule
 */

/**
 * Sets every unit's standing order to dig in when idle, and that of units yet to arrive.
 * @typedef {object} AlwaysDigOrder
 * @property {"always_dig"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} AlwaysMineOrder
 * @property {"always_mine"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} AmbushedEvent
 * @property {"ambushed"} type
 */

/**
 * @typedef {object} AmmunitionRefilledEvent
 * @property {"ammunition_refilled"} type
 */

/**
 * @typedef {object} AmmunitionRolledEvent
 * @property {"ammunition_rolled"} type
 * @property {number} modifier
 * @property {number} limit
 * @property {boolean} empty
 */

/**
 * @typedef {object} Answer
 * @property {"answer"} type
 * @property {string} id
 * @property {number} number
 * @property {unknown} answer
 */

/**
 * @typedef {object} Army
 * @property {string} briefing
 * @property {string[]} sources
 * @property {Depot[]} depots
 * @property {number} ammunition
 * @property {number} refills
 * @property {number} step_points
 * @property {number} trucks
 * @property {number} replacements
 * @property {number | null} defending_batteries
 * @property {string[]} wired
 * @property {string[]} mines
 * @property {string[]} checkpoints
 */

/**
 * @typedef {object} Arrival
 * @property {string} unit
 * @property {number} turn
 * @property {string} hex
 */

/**
 * @typedef {object} ArrivedEvent
 * @property {"arrived"} type
 */

/**
 * @typedef {object} AskAgenda
 * @property {"ask_agenda"} type
 * @property {string} id
 */

/**
 * @typedef {object} AskChoices
 * @property {"ask_choices"} type
 * @property {string[]} units
 * @property {string} id
 */

/**
 * What a `move_column` order with these fields would do.
 * @typedef {object} AskColumn
 * @property {"ask_column"} type
 * @property {string[]} units
 * @property {string[]} waypoints
 * @property {string} id
 */

/**
 * @typedef {object} AskOverlay
 * @property {"ask_overlay"} type
 * @property {string} kind
 * @property {string} [hex]
 * @property {string} id
 */

/**
 * It replaces any that this socket is still waiting for.
 * @typedef {object} AskPlan
 * @property {"ask_plan"} type
 * @property {string} id
 */

/**
 * @typedef {object} AskTarget
 * @property {"ask_target"} type
 * @property {string} hex
 * @property {string[]} [units]
 * @property {number} [air]
 * @property {string} [spotter]
 * @property {string} id
 */

/**
 * @typedef {object} AskedEvent
 * @property {"asked"} type
 * @property {Question} question
 */

/**
 * @typedef {object} AssaultChart
 * @property {[number, number][]} columns
 * @property {ResultTable} table
 * @property {Record<string, number>} shelter
 * @property {Record<string, number>} terrain
 * @property {number} village
 * @property {Record<string, number>} water
 * @property {Record<string, number>} bridged_water
 * @property {number} night
 * @property {number} defending_batteries
 * @property {Record<string, number>} attacker_mode
 * @property {Record<string, number>} target_mode
 * @property {number} disruption
 * @property {number} engineer
 * @property {number} most_for_proficiency
 * @property {number} most_for_armour
 * @property {Terrain[]} covering
 * @property {number} retreat_hexes
 * @property {number} mixed_formations
 * @property {number} isolated
 */

/**
 * @typedef {object} AssaultOrder
 * @property {"assault"} type
 * @property {string} target
 * @property {string[]} units
 */

/**
 * @typedef {object} AssaultedEvent
 * @property {"assaulted"} type
 * @property {Result} result
 * @property {number} previewed
 */

/**
 * Each formation goes with all that are under it.
 * @typedef {object} Assign
 * @property {"assign"} type
 * @property {string[]} formations
 * @property {string} seat
 * @property {string} id
 */

/**
 * `candidates` has the strength of each unit that could join; `order` names those that do.
 * @typedef {object} Attack
 * @property {AssaultOrder | BarrageOrder | OverrunOrder} order
 * @property {Record<string, number>} candidates
 * @property {number} [most_batteries]
 * @property {number} [most_air]
 * @property {Odds} [odds]
 * @property {Chance[]} [chances]
 * @property {Record<string, number>} [spotters]
 * @property {Explanation} [caution]
 * @property {Explanation} [reserves]
 * @property {string} [refusal]
 * @property {Explanation} [why]
 */

/**
 * Someone with a view of the game.
 * @typedef {"us" | "german" | "spectator"} Audience
 */

/**
 * @typedef {object} AutoBlowOrder
 * @property {"auto_blow"} type
 * @property {string} hexside
 * @property {boolean} on
 */

/**
 * @typedef {object} BarrageChart
 * @property {number[]} columns
 * @property {ResultTable} table
 * @property {Record<string, Record<string, number>>} batteries
 * @property {Record<string, number>} extra_batteries
 * @property {number} vantage_batteries
 * @property {Record<string, number>} shelter
 * @property {Record<string, number>} terrain
 * @property {Record<string, number>} target_mode
 * @property {number} armoured_from
 * @property {number} armoured
 * @property {number} dense_from
 * @property {number} dense
 * @property {number} night
 * @property {number} flak
 */

/**
 * @typedef {object} BarrageOrder
 * @property {"barrage"} type
 * @property {string} target
 * @property {string} spotter
 * @property {string[]} [units]
 * @property {number} [air]
 */

/**
 * @typedef {object} BarragedEvent
 * @property {"barraged"} type
 * @property {Result} result
 */

/**
 * @typedef {object} BlowBridgeOrder
 * @property {"blow_bridge"} type
 * @property {string} hexside
 */

/**
 * @typedef {object} BombardedEvent
 * @property {"bombarded"} type
 * @property {boolean} disrupted
 */

/**
 * @typedef {object} Bottleneck
 * @property {string} hex
 * @property {number} battalions
 */

/**
 * @typedef {object} BridgeChart
 * @property {number} demolition
 * @property {number} step_turns
 * @property {number} weak_from
 */

/**
 * @typedef {object} BridgeWorkedEvent
 * @property {"bridge_worked"} type
 * @property {string} hexside
 * @property {"finished" | "given up" | "started" | "wired"} state
 */

/**
 * `army`, `arrivals` and `formations` are the side's own; spectators get none.
 * @typedef {object} Briefing
 * @property {string} scenario
 * @property {string} title
 * @property {string} summary
 * @property {[string, string]} window
 * @property {Turn[]} turns
 * @property {string[]} turn_labels
 * @property {Objective[]} objectives
 * @property {ExitZone[]} exits
 * @property {VictoryLevel[]} levels
 * @property {Record<string, number>} step_points
 * @property {Charts} charts
 * @property {Army | null} army
 * @property {Arrival[]} arrivals
 * @property {Phase[][]} phases
 * @property {Record<string, WeatherNote>} weather
 * @property {Record<string, Record<string, string>>} results
 * @property {Record<string, number[]>} strengths
 * @property {Formation[]} formations
 * @property {SystemNote[]} systems
 * @property {Bottleneck[]} bottlenecks
 * @property {string[]} weak_bridges
 * @property {string[]} junctions
 * @property {Record<string, Side>} checkpoints
 * @property {number[]} daily_fuel
 * @property {Record<string, number>} withdrawals
 */

/**
 * @typedef {object} BrokeThroughEvent
 * @property {"broke_through"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * @typedef {object} BuildBridgeOrder
 * @property {"build_bridge"} type
 * @property {string[]} units
 * @property {string} hexside
 */

/**
 * @typedef {object} BuildOrder
 * @property {"build"} type
 * @property {string[]} units
 * @property {Work} work
 */

/**
 * @typedef {object} BurnDumpOrder
 * @property {"burn_dump"} type
 * @property {string} hex
 */

/**
 * @typedef {object} CancelMarchOrder
 * @property {"cancel_march"} type
 * @property {string[]} units
 */

/**
 * @typedef {object} CancelPlan
 * @property {"cancel_plan"} type
 * @property {string} id
 */

/**
 * @typedef {"shelter" | "terrain" | "village" | "water" | "bridge" | "night" | "attacker mode"
 *   | "target mode" | "disruption" | "engineers" | "defensive fire" | "proficiency" | "armour"
 *   | "armoured target" | "crowding" | "mixed formations" | "isolation" | "flak" | "trucks"
 *   | "thaw" | "own mode" | "fuel" | "supply" | "fatigue" | "other"} Cause
 */

/**
 * @typedef {object} Chance
 * @property {string} result
 * @property {number} percent
 * @property {boolean} favourable
 */

/**
 * @typedef {object} Changed
 * @property {"update"} type
 * @property {number} number
 * @property {Patch} patch
 * @property {Report[]} reports
 * @property {boolean} same_outlook
 */

/**
 * @typedef {object} ChargeFiredEvent
 * @property {"charge_fired"} type
 * @property {string} hexside
 * @property {number} needed
 * @property {boolean} falls
 */

/**
 * @typedef {object} Charts
 * @property {1} format
 * @property {WeatherChart} weather
 * @property {MovementChart} movement
 * @property {StackingChart} stacking
 * @property {ObservationChart} observation
 * @property {BarrageChart} barrage
 * @property {AssaultChart} assault
 * @property {AirChart} air
 * @property {BridgeChart} bridges
 * @property {SupplyChart} supply
 * @property {Day[]} days
 * @property {CommandChart} command
 * @property {FuelChart} fuel
 * @property {OverrunChart} overrun
 * @property {ReserveChart} reserves
 */

/**
 * With `afresh`, the lines replace those already shown.
 * @typedef {object} Chat
 * @property {"chat"} type
 * @property {ChatLine[]} lines
 * @property {boolean} afresh
 */

/**
 * @typedef {object} ChatLine
 * @property {Audience} speaker
 * @property {string} name
 * @property {string} text
 * @property {1} format
 * @property {number} [at]
 * @property {boolean} [team]
 */

/**
 * `why` says why the units cannot move, in a phase in which others can, or before one.
 * @typedef {object} Choices
 * @property {Offer[]} [offers]
 * @property {Allowance[]} [allowances]
 * @property {Reach} [reach]
 * @property {boolean} [column]
 * @property {boolean} [later]
 * @property {Explanation} [caution]
 * @property {string} [refusal]
 * @property {Explanation} [why]
 */

/**
 * @typedef {object} Claim
 * @property {"claim"} type
 * @property {string} id
 */

/**
 * Public: whose phase it is, and the weather.
 * @typedef {object} Clock
 * @property {number} turn
 * @property {Side} side
 * @property {Phase} phase
 * @property {Ground} ground
 * @property {Sky | null} sky
 * @property {Record<string, number>} [air]
 * @property {Side[]} [extended]
 * @property {Side[]} [open_to_spectators]
 * @property {Outcome} [outcome]
 * @property {Decision} [decision]
 */

/**
 * @typedef {object} ColumnHaltedEvent
 * @property {"column_halted"} type
 */

/**
 * Units that go together. `contact` says that they end next to a known enemy.
 * @typedef {object} ColumnMove
 * @property {string[]} units
 * @property {string[]} path
 * @property {number} spent
 * @property {number} allowance
 * @property {boolean} [contact]
 */

/**
 * @typedef {object} ColumnPreview
 * @property {ColumnMove[]} [moves]
 * @property {Record<string, string>} [staying]
 * @property {Explanation} [caution]
 * @property {string} [refusal]
 * @property {Explanation} [why]
 */

/**
 * Public: an assault that has been declared, and waits for a `Decision`.
 * @typedef {object} Combat
 * @property {string[]} attackers
 * @property {string[]} approaches
 * @property {number} previewed
 * @property {number} [losses]
 * @property {boolean} [routed]
 * @property {string[]} [leaving]
 */

/**
 * What only its own side knows of an army, corps or division.
 * @typedef {object} Command
 * @property {Side} side
 * @property {string} name
 * @property {string} [headquarters]
 * @property {boolean} [placed]
 * @property {boolean} [priority]
 * @property {Fuel} [fuel]
 * @property {number} [road]
 * @property {number} [detour]
 * @property {number} [need]
 */

/**
 * @typedef {object} CommandChart
 * @property {Record<string, number>} range
 */

/**
 * @typedef {object} CommandLostEvent
 * @property {"command_lost"} type
 */

/**
 * An enemy unit as it was last seen.
 * @typedef {object} Contact
 * @property {Unit} unit
 * @property {number} turn
 */

/**
 * What is printed on a unit.
 * @typedef {object} Counter
 * @property {string} id
 * @property {Side} side
 * @property {string} formation
 * @property {string} colour
 * @property {string} name
 * @property {string} label
 * @property {Kind} kind
 * @property {Size} size
 * @property {number} steps
 * @property {number} attack
 * @property {number} defence
 * @property {number} armour
 * @property {number} attack_pr
 * @property {number} defence_pr
 * @property {Mobility} mobility
 * @property {number} allowance
 * @property {number} barrage
 * @property {number} range
 * @property {Trait | null} trait
 */

/**
 * Hot-seat: nothing is shown until this side says that it is at the table.
 * @typedef {object} Curtain
 * @property {"curtain"} type
 * @property {Side} side
 * @property {string} turn
 */

/**
 * A line of the Turn Record Chart. Ground has three turns (AM, PM, Night), the sky two.
 * @typedef {object} Day
 * @property {string} date
 * @property {[Ground, Ground, Ground]} ground
 * @property {[number, number, number]} ground_modifier
 * @property {[Sky, Sky]} sky
 * @property {[number, number]} sky_modifier
 * @property {Record<string, [number, number]>} air
 */

/**
 * Public: play waits for `side` to answer a question about `hex`.
 * @typedef {object} Decision
 * @property {Side} side
 * @property {Question} question
 * @property {string} hex
 */

/**
 * @typedef {object} DeclineRematch
 * @property {"decline_rematch"} type
 * @property {string} id
 */

/**
 * The defender's answer: the bridges to blow, of those that the enemy has come up to.
 * @typedef {object} DemolishOrder
 * @property {"demolish"} type
 * @property {string[]} [hexsides]
 */

/**
 * @typedef {object} Depot
 * @property {string} hex
 * @property {number} days
 */

/**
 * @typedef {object} DepotDrawnEvent
 * @property {"depot_drawn"} type
 * @property {number} turns_left
 */

/**
 * Each of these battalions drops a company.
 * @typedef {object} DetachOrder
 * @property {"detach"} type
 * @property {string[]} units
 */

/**
 * @typedef {object} DetachedEvent
 * @property {"detached"} type
 */

/**
 * @typedef {object} DiceRow
 * @property {Measure} measure
 * @property {number} rolls
 * @property {number} got
 * @property {number} expected
 * @property {string} [text]
 */

/**
 * Formations in the computer's hands.
 * @typedef {object} Directive
 * @property {string[]} formations
 * @property {"hold" | "take"} [aim]
 * @property {string[]} [hexes]
 * @property {boolean} [with_subordinates]
 */

/**
 * @typedef {object} Done
 * @property {"done"} type
 * @property {string} id
 */

/**
 * Offer or accept a draw, or with `agree` false withdraw or decline the offer.
 * @typedef {object} Draw
 * @property {"draw"} type
 * @property {boolean} [agree]
 * @property {boolean} [answering]
 * @property {string} id
 */

/**
 * The mark takes this message's id.
 * @typedef {object} DrawMark
 * @property {"draw_mark"} type
 * @property {string[]} hexes
 * @property {string} [text]
 * @property {string} id
 */

/**
 * @typedef {object} DropSupplyOrder
 * @property {"drop_supply"} type
 * @property {string} hex
 */

/**
 * @typedef {object} DumpLostEvent
 * @property {"dump_lost"} type
 * @property {boolean} captured
 */

/**
 * Highest first.
 * @typedef {"army" | "corps" | "division" | "regiment"} Echelon
 */

/**
 * @typedef {object} EliminatedEvent
 * @property {"eliminated"} type
 * @property {LossCause} [cause]
 */

/**
 * With `withdraw`, units still under mandatory combat fall back as the phase ends.
 * @typedef {object} EndPhaseOrder
 * @property {"end_phase"} type
 * @property {boolean} [withdraw]
 */

/**
 * @typedef {"points" | "resignation" | "agreement" | "abandonment"} Ending
 */

/**
 * @typedef {object} EntrenchmentAbandonedEvent
 * @property {"entrenchment_abandoned"} type
 */

/**
 * @typedef {object} EntrenchmentFinishedEvent
 * @property {"entrenchment_finished"} type
 */

/**
 * @typedef {object} EntruckedEvent
 * @property {"entrucked"} type
 */

/**
 * @typedef {object} EraseMark
 * @property {"erase_mark"} type
 * @property {string} mark
 * @property {string} id
 */

/**
 * @typedef {object} ExitOrder
 * @property {"exit"} type
 * @property {string[]} units
 */

/**
 * @typedef {object} ExitZone
 * @property {Side} side
 * @property {string[]} hexes
 * @property {number} points
 * @property {number | null} most
 */

/**
 * @typedef {object} ExitedEvent
 * @property {"exited"} type
 */

/**
 * Something that a player is told of their position. Programs go by `cause`.
 * @typedef {object} Explanation
 * @property {string} text
 * @property {string} cause
 * @property {Rule} [rule]
 * @property {string[]} [units]
 * @property {string} [hex]
 */

/**
 * @typedef {object} ExtendNightOrder
 * @property {"extend_night"} type
 */

/**
 * @typedef {object} ExtendedNightBeganEvent
 * @property {"extended_night_began"} type
 */

/**
 * @typedef {object} FatiguedEvent
 * @property {"fatigued"} type
 */

/**
 * @typedef {object} FieldworkRemovedEvent
 * @property {"fieldwork_removed"} type
 */

/**
 * The defender's answer to an assault that waits for it: the batteries that fire, if any.
 * @typedef {object} FireInDefenceOrder
 * @property {"fire_in_defence"} type
 * @property {string[]} [units]
 */

/**
 * A coming turn's chances, in percent.
 * @typedef {object} Forecast
 * @property {number} turn
 * @property {Record<string, number>} ground
 * @property {Record<string, number>} sky
 */

/**
 * `name` is what its units' counters give as their formation, and `parent` is another's.
 * @typedef {object} Formation
 * @property {string} name
 * @property {Side} side
 * @property {Echelon} [echelon]
 * @property {string} [parent]
 * @property {string[]} [advance]
 * @property {string[]} [hold]
 */

/**
 * Best first.
 * @typedef {"full" | "low" | "dry"} Fuel
 */

/**
 * @typedef {object} FuelChart
 * @property {number} hexes_a_point
 * @property {number} junction_hexes
 * @property {Record<string, number>} percent
 */

/**
 * @typedef {object} FuelPriorityOrder
 * @property {"fuel_priority"} type
 * @property {string} formation
 * @property {boolean} on
 */

/**
 * @typedef {object} FuelledEvent
 * @property {"fuelled"} type
 * @property {Fuel} fuel
 * @property {string[]} formations
 */

/**
 * @typedef {object} GameEndedEvent
 * @property {"game_ended"} type
 * @property {"draw" | "german" | "us"} winner
 * @property {Ending} ending
 * @property {string} [level]
 */

/**
 * @typedef {PlayerTurnBeganEvent | ExtendedNightBeganEvent | NightExtendedEvent | WeatherSetEvent
 *   | OpenedToSpectatorsEvent | TimedOutEvent | UndoneEvent | AskedEvent | ObjectiveScoredEvent
 *   | GameEndedEvent | StoredLineEvent | ModeChangedEvent | MovedEvent | AdvancedEvent
 *   | RetreatedEvent | WithdrewEvent | ReinforcedEvent | BrokeThroughEvent | AmbushedEvent
 *   | ColumnHaltedEvent | MoveOvertakenEvent | MarchEndedEvent | ArrivedEvent | ExitedEvent
 *   | WorkStartedEvent | ImprovedPositionFinishedEvent | EntrenchmentFinishedEvent
 *   | WorkInterruptedEvent | EntrenchmentAbandonedEvent | PositionAbandonedEvent
 *   | FieldworkRemovedEvent | MinesLaidEvent | MinesLiftedEvent | MinesStruckEvent
 *   | WallDestroyedEvent | BridgeWorkedEvent | ChargeFiredEvent | BarragedEvent | AirStruckEvent
 *   | BombardedEvent | InterdictedEvent | SupplyDroppedEvent | AssaultedEvent | OverranEvent
 *   | PrCheckedEvent | StepLostEvent | EliminatedEvent | SurrenderedEvent | AmmunitionRolledEvent
 *   | AmmunitionRefilledEvent | SupplyChangedEvent | DepotDrawnEvent | FatiguedEvent | FuelledEvent
 *   | DumpLostEvent | EntruckedEvent | ReplacedEvent | CommandLostEvent | HeadquartersPlacedEvent
 *   | DetachedEvent | RejoinedEvent | RecalledEvent} GameEvent
 */

/**
 * @typedef {"online" | "hotseat" | "computer" | "exhibition"} GameMode
 */

/**
 * `seen`, `turn` and `phase` say what the player was looking at.
 * @typedef {object} GiveOrder
 * @property {"order"} type
 * @property {Order} order
 * @property {number} seen
 * @property {number} turn
 * @property {Phase} phase
 * @property {boolean} [skip]
 * @property {string} id
 */

/**
 * @typedef {"normal" | "frozen" | "snow" | "thaw"} Ground
 */

/**
 * A result for every roll up to `to`. The last band has no limit.
 * @typedef {object} GroundBand
 * @property {Ground} result
 * @property {number | null} to
 */

/**
 * Offers that are shown together.
 * @typedef {"" | "Mode" | "Withdraw" | "Stance" | "Standing orders" | "Decision" | "Command"
 *   | "Fuel"} Group
 */

/**
 * @typedef {object} Halt
 * @property {"halt"} type
 * @property {string} id
 */

/**
 * A formation here is its own units: name its subordinates too, if they are meant.
 * @typedef {object} HandOver
 * @property {"hand_over"} type
 * @property {string[]} formations
 * @property {"hold" | "take"} [aim]
 * @property {string[]} [hexes]
 * @property {string} id
 */

/**
 * What can move the score. A side does the first three, and suffers the next three.
 * @typedef {"place taken" | "road opened" | "exits" | "road cut" | "steps lost" | "surrender"
 *   | "other"} Happening
 */

/**
 * @typedef {object} HeadquartersPlacedEvent
 * @property {"headquarters_placed"} type
 * @property {string} formation
 * @property {boolean} follows
 */

/**
 * `start` builds, from nothing, the position before these updates, and has the log's end.
 * @typedef {object} HistoryPage
 * @property {Update} start
 * @property {Update[]} updates
 */

/**
 * @typedef {object} ImprovedPositionFinishedEvent
 * @property {"improved_position_finished"} type
 */

/**
 * @typedef {object} InterdictOrder
 * @property {"interdict"} type
 * @property {string} hex
 */

/**
 * @typedef {object} InterdictedEvent
 * @property {"interdicted"} type
 */

/**
 * @typedef {"infantry" | "engineer" | "armour" | "armoured infantry" | "tank destroyer"
 *   | "reconnaissance" | "artillery"} Kind
 */

/**
 * A side's secret notes.
 * @typedef {object} Ledger
 * @property {string[]} [mines]
 * @property {string[]} [vacated]
 * @property {boolean} [always_mine]
 * @property {Record<string, boolean>} [charges]
 * @property {Record<string, number>} [bridging]
 * @property {Record<string, number>} [depots]
 * @property {number} [air]
 * @property {string[]} [due]
 * @property {string[]} [attacked]
 * @property {Opening} [opening]
 * @property {boolean} [always_dig]
 * @property {Record<string, number>} [passed]
 * @property {string[]} [approached]
 * @property {number} [fuel]
 */

/**
 * @typedef {"random" | "passive" | "recruit" | "veteran" | "general" | "runner" | "digger"
 *   | "doomstack" | "raider"} Level
 */

/**
 * Whether the page is in view, as it is taken to be when its socket opens.
 * @typedef {object} Looking
 * @property {"looking"} type
 * @property {boolean} on
 * @property {string} id
 */

/**
 * A loss for lack of supply goes unstated, since an enemy who sees it may not know why.
 * @typedef {"unstated" | "mines" | "standing fast" | "passing enemy" | "trapped"} LossCause
 */

/**
 * How far some rolls came out above their odds, or below.
 * @typedef {object} Luck
 * @property {number} rolls
 * @property {number} surplus
 * @property {number} chance
 * @property {string} [verdict]
 * @property {string} [text]
 */

/**
 * A unit's whole path in this phase, costed both with road rates and without (18.2).
 * @typedef {object} March
 * @property {number} [by_road]
 * @property {number} [by_terrain]
 * @property {Road | null} [worst_road]
 * @property {number} [hexes]
 * @property {boolean} [halted]
 */

/**
 * @typedef {object} MarchEndedEvent
 * @property {"march_ended"} type
 * @property {"arrived" | "contact" | "stuck"} why
 */

/**
 * A ring around one hex, or an arrow through several.
 * @typedef {object} Mark
 * @property {string} id
 * @property {string[]} hexes
 * @property {string} [text]
 */

/**
 * Something that a kind of roll can give.
 * @typedef {"assault hits" | "assault losses" | "assault retreats" | "barrage hits"
 *   | "barrage disruptions" | "bombardment" | "checks" | "ammunition" | "mines"
 *   | "demolitions"} Measure
 */

/**
 * @typedef {"step loss" | "delay" | "none"} MineEffect
 */

/**
 * @typedef {object} MineOrder
 * @property {"mine"} type
 * @property {string} hex
 */

/**
 * @typedef {object} MinesLaidEvent
 * @property {"mines_laid"} type
 */

/**
 * @typedef {object} MinesLiftedEvent
 * @property {"mines_lifted"} type
 */

/**
 * @typedef {object} MinesStruckEvent
 * @property {"mines_struck"} type
 * @property {MineEffect} effect
 * @property {number} [bonus]
 */

/**
 * @typedef {"leg" | "mech"} Mobility
 */

/**
 * @typedef {"tactical" | "prepared" | "strat" | "exploit"} Mode
 */

/**
 * @typedef {object} ModeChangedEvent
 * @property {"mode_changed"} type
 * @property {Mode} mode
 */

/**
 * A column shift or a die-roll modifier. Positive favours the attacker.
 * @typedef {object} Modifier
 * @property {number} value
 * @property {Cause} [cause]
 * @property {Rule} [rule]
 * @property {Shelter} [shelter]
 * @property {Terrain} [terrain]
 * @property {Mode} [mode]
 * @property {string} [hexside]
 * @property {[number, number]} [ratings]
 * @property {string} [reason]
 */

/**
 * Units from any hexes go through the waypoints, towards the last, as far as each can.
 * @typedef {object} MoveColumnOrder
 * @property {"move_column"} type
 * @property {string[]} units
 * @property {string[]} waypoints
 * @property {boolean} [keep]
 */

/**
 * `path` lists the hexes entered, without the one that the units start in.
 * @typedef {object} MoveOrder
 * @property {"move"} type
 * @property {string[]} units
 * @property {string[]} path
 */

/**
 * Reinforcements met an unseen enemy, so a move planned before they came was not made.
 * @typedef {object} MoveOvertakenEvent
 * @property {"move_overtaken"} type
 */

/**
 * @typedef {object} MovedEvent
 * @property {"moved"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * @typedef {object} MovementChart
 * @property {Record<string, Record<string, number>>} terrain
 * @property {Record<string, Record<string, number>>} road
 * @property {Record<string, Record<string, number>>} water
 * @property {Record<string, number>} soft
 * @property {Record<string, number>} night_off_road
 * @property {Record<string, number>} next_to_enemy
 * @property {Record<string, number>} traffic
 * @property {Record<string, number>} interdiction
 * @property {Record<string, number>} mode_percent
 * @property {Record<string, number>} night_percent
 * @property {Record<string, number>} prepared_hexes
 * @property {number} truck_factor
 */

/**
 * @typedef {object} NightExtendedEvent
 * @property {"night_extended"} type
 */

/**
 * @typedef {object} Notice
 * @property {"notice"} type
 * @property {"available" | "gone" | "unavailable"} kind
 * @property {string} text
 */

/**
 * @typedef {object} Objective
 * @property {string} hex
 * @property {number} points
 * @property {Side | null} holder
 * @property {number | null} by
 */

/**
 * @typedef {object} ObjectiveScoredEvent
 * @property {"objective_scored"} type
 */

/**
 * @typedef {object} ObservationChart
 * @property {number} range
 * @property {number} vantage_range
 * @property {number} night_range
 * @property {Terrain[]} concealing
 */

/**
 * An attack worked out up to the roll. `base` and `column` index the table's columns.
 * @typedef {object} Odds
 * @property {number} attack
 * @property {number} base
 * @property {number} column
 * @property {number} [defence]
 * @property {Modifier[]} [shifts]
 * @property {Modifier[]} [modifiers]
 * @property {Modifier[]} [ammunition]
 */

/**
 * `chosen` says that it is how things stand.
 * @typedef {object} Offer
 * @property {string} label
 * @property {Order} order
 * @property {Group} [group]
 * @property {string} [hint]
 * @property {string} [hex]
 * @property {string} [hexside]
 * @property {boolean} [chosen]
 * @property {string} [final]
 * @property {Rule} [rule]
 * @property {string} [refusal]
 * @property {Explanation} [why]
 */

/**
 * @typedef {object} OpenToSpectatorsOrder
 * @property {"open_to_spectators"} type
 */

/**
 * @typedef {object} OpenedToSpectatorsEvent
 * @property {"opened_to_spectators"} type
 * @property {boolean} by_both
 */

/**
 * A hex that an assault has just emptied, and who may advance into it.
 * @typedef {object} Opening
 * @property {string} hex
 * @property {string[]} units
 */

/**
 * @typedef {object} Options
 * @property {boolean} fog
 * @property {boolean} minefields
 * @property {boolean} historical_weather
 * @property {boolean} strict_undo
 * @property {boolean} live_defence
 */

/**
 * @typedef {SetModeOrder | BuildOrder | BuildBridgeOrder | PrepareBridgeOrder | BlowBridgeOrder
 *   | MoveOrder | MoveColumnOrder | ResumeMarchesOrder | CancelMarchOrder | PlaceHeadquartersOrder
 *   | FuelPriorityOrder | BurnDumpOrder | DetachOrder | RejoinOrder | ExitOrder | MineOrder
 *   | BarrageOrder | InterdictOrder | DropSupplyOrder | AssaultOrder | FireInDefenceOrder
 *   | TakeLossesOrder | RetreatToOrder | DemolishOrder | OverrunOrder | AdvanceOrder
 *   | WithdrawOrder | StandOrder | AlwaysMineOrder | AlwaysDigOrder | AutoBlowOrder
 *   | ExtendNightOrder | EndPhaseOrder | OpenToSpectatorsOrder | ResignOrder | UndoOrder} Order
 */

/**
 * `name` is the scenario's level of victory, or for any other ending comes from `wording`.
 * @typedef {object} Outcome
 * @property {"draw" | "german" | "us"} winner
 * @property {string} name
 * @property {Record<string, number>} points
 * @property {Ending} [ending]
 */

/**
 * `length` is the number of updates. If the game has `ended`, the last of them says so.
 * @typedef {object} Outline
 * @property {number} length
 * @property {boolean} ended
 * @property {PhaseStart[]} phases
 */

/**
 * `origin` is set when it shows one hex's share, and not the whole side's.
 * @typedef {object} Overlay
 * @property {string[]} area
 * @property {string[]} [core]
 * @property {string[]} [roads]
 * @property {string[]} [alarms]
 * @property {string} [origin]
 */

/**
 * @typedef {object} OverranEvent
 * @property {"overran"} type
 * @property {Result} result
 * @property {number} previewed
 */

/**
 * @typedef {object} OverrunChart
 * @property {number} armour
 * @property {number} column
 * @property {number} cost
 * @property {Terrain[]} terrain
 */

/**
 * @typedef {object} OverrunOrder
 * @property {"overrun"} type
 * @property {string} target
 * @property {string[]} units
 */

/**
 * New rows for a position's tables. A row of `None` is removed.
 * @typedef {object} Patch
 * @property {Record<string, Counter | null>} [counters]
 * @property {Record<string, Unit | null>} [units]
 * @property {Record<string, Status | null>} [statuses]
 * @property {Record<string, Works | null>} [works]
 * @property {Record<string, Ledger | null>} [ledgers]
 * @property {Record<string, boolean | null>} [destroyed_walls]
 * @property {Record<string, boolean | null>} [bridges]
 * @property {Record<string, Side | null>} [interdiction]
 * @property {Record<string, Combat | null>} [combats]
 * @property {Record<string, number | null>} [dumps]
 * @property {Record<string, Command | null>} [commands]
 * @property {Record<string, Side | null>} [holders]
 * @property {Record<string, Tally | null>} [tallies]
 * @property {Record<string, Contact | null>} [contacts]
 * @property {Record<string, boolean | null>} [entrenched]
 * @property {Record<string, number | null>} [rolls]
 * @property {Clock} [clock]
 * @property {string[]} [sighted]
 * @property {string[]} [unsighted]
 */

/**
 * MP spent in the whole phase, and the allowance that applies to that path.
 * @typedef {[spent: number, allowance: number]} PathCost
 */

/**
 * Units that move alike, and their cost at each waypoint.
 * @typedef {object} Payers
 * @property {string[]} units
 * @property {PathCost[]} costs
 */

/**
 * @typedef {"setup" | "mode" | "construction" | "movement" | "barrage" | "assault" | "exploitation"
 *   | "extended movement" | "extended assault" | "over"} Phase
 */

/**
 * @typedef {object} PhaseStart
 * @property {number} number
 * @property {number} turn
 * @property {Side} side
 * @property {Phase} phase
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 * @property {string} id
 */

/**
 * With no hex, it follows its units again.
 * @typedef {object} PlaceHeadquartersOrder
 * @property {"place_headquarters"} type
 * @property {string} formation
 * @property {string} [hex]
 */

/**
 * @typedef {object} PlanStep
 * @property {Phase} phase
 * @property {"attack" | "mode" | "move" | "work"} kind
 * @property {Order} order
 * @property {string[]} origins
 * @property {string} text
 */

/**
 * @typedef {object} PlayerTurnBeganEvent
 * @property {"player_turn_began"} type
 */

/**
 * @typedef {object} PositionAbandonedEvent
 * @property {"position_abandoned"} type
 */

/**
 * These values are part of the dice's labels, so they can never change.
 * @typedef {"to hold" | "to stand fast" | "for lack of supply" | "to fight on"} PrCheck
 */

/**
 * @typedef {object} PrCheckedEvent
 * @property {"pr_checked"} type
 * @property {PrCheck} check
 * @property {number} rating
 * @property {boolean} passed
 */

/**
 * @typedef {object} PrepareBridgeOrder
 * @property {"prepare_bridge"} type
 * @property {string[]} units
 * @property {string} hexside
 */

/**
 * @typedef {object} Presence
 * @property {"presence"} type
 * @property {Side[]} sides
 * @property {number} spectators
 * @property {string[]} [seats]
 */

/**
 * The computer orders the formations that it has, and ends each phase up to `through`.
 * @typedef {object} Proceed
 * @property {"proceed"} type
 * @property {number} seen
 * @property {number} turn
 * @property {Phase} phase
 * @property {"construction" | "phase" | "turn"} [through]
 * @property {string} id
 */

/**
 * @typedef {object} Promote
 * @property {"promote"} type
 * @property {string} seat
 * @property {string} id
 */

/**
 * @typedef {"defensive fire" | "losses" | "retreat" | "demolition"} Question
 */

/**
 * Routes as a tree, so that hovering needs no round trip. `ends` indexes `waypoints`.
 * @typedef {object} Reach
 * @property {Waypoint[]} waypoints
 * @property {Record<string, number>} ends
 * @property {Payers[]} [payers]
 */

/**
 * @typedef {object} RecalledEvent
 * @property {"recalled"} type
 */

/**
 * With `retry`, it may or may not have been saved: send it again under the same id.
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {string | null} id
 * @property {string} reason
 * @property {string} rule
 * @property {boolean} retry
 * @property {string} cause
 * @property {string[]} units
 * @property {string | null} hex
 */

/**
 * @typedef {object} ReinforcedEvent
 * @property {"reinforced"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * Each of these battalions takes its company back.
 * @typedef {object} RejoinOrder
 * @property {"rejoin"} type
 * @property {string[]} units
 */

/**
 * @typedef {object} RejoinedEvent
 * @property {"rejoined"} type
 */

/**
 * @typedef {object} Rematch
 * @property {"rematch"} type
 * @property {string} [entropy]
 * @property {string} id
 */

/**
 * @typedef {object} ReplaceLink
 * @property {"replace_link"} type
 * @property {string} id
 */

/**
 * @typedef {object} ReplacedEvent
 * @property {"replaced"} type
 */

/**
 * `amount` is the steps of a loss, the points of an exit, or the Air Points flown.
 * @typedef {object} Report
 * @property {GameEvent} event
 * @property {Topic} topic
 * @property {Rule} rule
 * @property {Side} [side]
 * @property {string} [hex]
 * @property {string[]} [path]
 * @property {string[]} [units]
 * @property {number} [amount]
 * @property {Odds} [odds]
 * @property {number} [roll]
 * @property {number} [turn]
 * @property {string} [text]
 */

/**
 * @typedef {GiveOrder | AskAgenda | AskChoices | AskTarget | AskColumn | AskOverlay | Sit | Ping
 *   | Say | SaveNotes | Draw | Claim | Rematch | DeclineRematch | ReplaceLink | Looking | AskPlan
 *   | CancelPlan | HandOver | TakeBack | Proceed | Halt | Assign | ShareAir | Vacate | Promote
 *   | DrawMark | EraseMark} Request
 */

/**
 * @typedef {object} ReserveChart
 * @property {Record<string, number>} range
 */

/**
 * @typedef {object} ResignOrder
 * @property {"resign"} type
 */

/**
 * A cell of the assault or barrage table.
 * @typedef {object} Result
 * @property {number} [attacker_steps]
 * @property {number} [defender_steps]
 * @property {Retreat} [retreat]
 * @property {boolean} [disrupts]
 */

/**
 * Rows of cells, each a key into `results`, from the modified roll `first_roll` upward.
 * @typedef {object} ResultTable
 * @property {number} first_roll
 * @property {string[][]} rows
 * @property {Record<string, Result>} results
 */

/**
 * Those who keep a march go on with it now, and not as the phase ends.
 * @typedef {object} ResumeMarchesOrder
 * @property {"resume_marches"} type
 */

/**
 * @typedef {"none" | "check" | "forced"} Retreat
 */

/**
 * The defender's answer: where to end, or nowhere for the usual priorities.
 * @typedef {object} RetreatToOrder
 * @property {"retreat_to"} type
 * @property {string} [hex]
 */

/**
 * @typedef {object} RetreatedEvent
 * @property {"retreated"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * Each series has a figure for the start, and one for the end of each turn played.
 * @typedef {object} Review
 * @property {number[]} lead
 * @property {Record<string, number[]>} losses
 * @property {Record<string, number[]>} ground
 * @property {Swing[]} swings
 * @property {Record<string, SideDice>} dice
 */

/**
 * Best first.
 * @typedef {"primary" | "secondary" | "trail"} Road
 */

/**
 * Each value names a section of docs/rules.md.
 * @typedef {"16.1" | "16.1.1" | "16.1.2" | "16.1.3" | "16.2.1" | "16.3.1" | "16.3.3" | "16.4"
 *   | "16.4.1" | "18.1" | "18.2.1" | "18.2.2" | "18.2.3" | "18.2.4" | "18.3.1" | "18.3.2"
 *   | "18.3.3" | "The turn" | "Units" | "Modes" | "Movement" | "Bridges" | "Sight"
 *   | "What you know" | "Barrage" | "Air" | "Assault" | "Retreats" | "Mandatory combat"
 *   | "Standing orders" | "Live defence" | "Supply" | "Extended Night Activity and fatigue"
 *   | "Victory" | "March orders" | "Command" | "Held ground" | "Fuel" | "Isolation" | "Trucks"
 *   | "Bottlenecks and weak bridges" | "The opening bombardment" | "Roadblocks" | "Overruns"
 *   | "Reserves" | "Replacements and withdrawals"} Rule
 */

/**
 * @typedef {object} SaveNotes
 * @property {"save_notes"} type
 * @property {string} text
 * @property {string} id
 */

/**
 * @typedef {object} Say
 * @property {"say"} type
 * @property {string} text
 * @property {string} [name]
 * @property {boolean} [team]
 * @property {string} id
 */

/**
 * @typedef {object} Score
 * @property {number} places
 * @property {number} steps
 * @property {number} exits
 */

/**
 * @typedef {object} SeatedPlayer
 * @property {string} name
 * @property {Level | null} bot
 */

/**
 * @typedef {WholeView | Changed | Curtain | Done | Answer | Refused | Presence | Notice | Table
 *   | Chat | Thinking} ServerMessage
 */

/**
 * @typedef {object} SetModeOrder
 * @property {"set_mode"} type
 * @property {string[]} units
 * @property {Mode} mode
 */

/**
 * @typedef {object} ShareAir
 * @property {"share_air"} type
 * @property {string} seat
 * @property {number} points
 * @property {string} id
 */

/**
 * What a defender may be dug into.
 * @typedef {"ip" | "et" | "west_wall"} Shelter
 */

/**
 * @typedef {"us" | "german"} Side
 */

/**
 * @typedef {object} SideDice
 * @property {DiceRow[]} rows
 * @property {Luck} attacks
 * @property {Luck} others
 */

/**
 * @typedef {object} SideOverlay
 * @property {Side} side
 * @property {Overlay} overlay
 */

/**
 * Hot-seat: lift the curtain for this side.
 * @typedef {object} Sit
 * @property {"sit"} type
 * @property {Side} side
 * @property {string} id
 */

/**
 * @typedef {"battalion" | "company"} Size
 */

/**
 * @typedef {"clear" | "partial" | "overcast"} Sky
 */

/**
 * A result for every roll up to `to`. The last band has no limit.
 * @typedef {object} SkyBand
 * @property {Sky} result
 * @property {number | null} to
 */

/**
 * @typedef {object} StackingChart
 * @property {number} limit
 * @property {Record<string, number>} points
 * @property {number} artillery
 */

/**
 * @typedef {"waiting" | "playing" | "over"} Stage
 */

/**
 * @typedef {"hold" | "give ground" | "at all costs"} Stance
 */

/**
 * Standing orders for units. A field that is left out stays as it is.
 * @typedef {object} StandOrder
 * @property {"stand"} type
 * @property {string[]} units
 * @property {Stance} [stance]
 * @property {boolean} [takes_losses_first]
 * @property {boolean} [holds_fire]
 * @property {boolean} [digs_in]
 * @property {boolean} [reserve]
 * @property {boolean} [rides_first]
 */

/**
 * What only its owner knows of a unit.
 * @typedef {object} Status
 * @property {number} [supply_failures]
 * @property {number} [fatigue]
 * @property {boolean} [out_of_ammunition]
 * @property {number} [held_until]
 * @property {Stance} [stance]
 * @property {boolean} [takes_losses_first]
 * @property {boolean} [holds_fire]
 * @property {string} [job]
 * @property {March} [march]
 * @property {boolean} [fought]
 * @property {boolean} [active]
 * @property {boolean} [on_wall_all_turn]
 * @property {boolean} [digs_in]
 * @property {boolean} [was_active]
 * @property {string} [site]
 * @property {boolean} [out_of_command]
 * @property {string} [attached]
 * @property {Fuel} [fuel]
 * @property {number} [nights_isolated]
 * @property {boolean} [rides]
 * @property {boolean} [rides_first]
 * @property {boolean} [reserve]
 * @property {string[]} [march_to]
 * @property {boolean} [queuing]
 */

/**
 * @typedef {object} StepLostEvent
 * @property {"step_lost"} type
 * @property {LossCause} [cause]
 */

/**
 * A line of format 1, which has only its words.
 * @typedef {object} StoredLineEvent
 * @property {"stored_line"} type
 * @property {number[]} [quoted]
 */

/**
 * @typedef {object} Suggestion
 * @property {number} turn
 * @property {PlanStep[]} steps
 */

/**
 * @typedef {object} SupplyChangedEvent
 * @property {"supply_changed"} type
 * @property {"cut off" | "out of supply" | "supplied"} state
 */

/**
 * @typedef {object} SupplyChart
 * @property {number} hexes_to_road
 * @property {number} failures
 */

/**
 * @typedef {object} SupplyDroppedEvent
 * @property {"supply_dropped"} type
 */

/**
 * @typedef {object} SurrenderedEvent
 * @property {"surrendered"} type
 */

/**
 * A game turn that moved the score. Its causes add up to its `change` in the German lead.
 * @typedef {object} Swing
 * @property {number} turn
 * @property {number} change
 * @property {SwingCause[]} causes
 * @property {string} [text]
 */

/**
 * `change` is to the German lead. `update` numbers the moment, in the history of "all".
 * @typedef {object} SwingCause
 * @property {Happening} what
 * @property {number} change
 * @property {number} update
 * @property {Side} [side]
 * @property {string} [hex]
 * @property {number} [steps]
 * @property {string} [text]
 */

/**
 * A scenario lists the first six by name. The rest are on when it gives their figures.
 * @typedef {"command" | "held ground" | "isolation" | "roadblocks" | "overruns" | "reserves"
 *   | "fuel" | "trucks" | "traffic" | "bombardment" | "replacements"} System
 */

/**
 * @typedef {object} SystemNote
 * @property {System} system
 * @property {Rule} rule
 * @property {string} text
 */

/**
 * The game apart from its map, as one chair may know it.
 * @typedef {object} Table
 * @property {"table"} type
 * @property {string} id
 * @property {GameMode} mode
 * @property {Stage} stage
 * @property {Options} options
 * @property {Record<string, SeatedPlayer>} players
 * @property {Record<string, string>} links
 * @property {string} commitment
 * @property {string | null} key
 * @property {number} clock
 * @property {number | null} seconds_left
 * @property {number | null} seconds_to_claim
 * @property {Side | null} draw_offered_by
 * @property {boolean} rematch
 * @property {string} notes
 * @property {Side | null} absentee
 * @property {Side | null} clock_waits_for
 * @property {Side | null} draw_declined_by
 * @property {Side | null} rematch_offered_by
 * @property {string} randomness
 * @property {boolean} may_delete
 * @property {boolean} rated
 * @property {boolean} assistance
 * @property {Directive[]} directives
 * @property {Phase[]} proceeding
 * @property {Teams} [teams]
 */

/**
 * @typedef {object} TakeBack
 * @property {"take_back"} type
 * @property {string[]} formations
 * @property {string} id
 */

/**
 * The defender's answer: the unit that takes them first, or none for standing orders.
 * @typedef {object} TakeLossesOrder
 * @property {"take_losses"} type
 * @property {string} [unit]
 */

/**
 * @typedef {object} Tally
 * @property {number} [steps_lost]
 * @property {number} [exit_points]
 * @property {Record<string, number>} [exits]
 * @property {number} [dated_points]
 */

/**
 * @typedef {object} Targeting
 * @property {Attack} [attack]
 * @property {Offer[]} [offers]
 */

/**
 * Only its own side is told the fields after `taken`, and only its commander `invite`.
 * @typedef {object} TeamSeat
 * @property {string} id
 * @property {Side} side
 * @property {string} name
 * @property {Level | null} bot
 * @property {boolean} taken
 * @property {string[]} formations
 * @property {Phase[]} ready
 * @property {number} air
 * @property {Mark[]} marks
 * @property {string | null} invite
 */

/**
 * The first of a side's seats is its commander's.
 * @typedef {object} Teams
 * @property {string | null} own
 * @property {TeamSeat[]} seats
 */

/**
 * @typedef {"clear" | "rough" | "woods" | "forest" | "town" | "city"} Terrain
 */

/**
 * About its own `turn`, a player's `formations` or a `plan`. `done` goes by tenths to 1.
 * @typedef {object} Thinking
 * @property {"thinking"} type
 * @property {"formations" | "plan" | "turn"} about
 * @property {Side} side
 * @property {number} turn
 * @property {number} done
 */

/**
 * @typedef {"am" | "pm" | "night"} Time
 */

/**
 * @typedef {object} TimedOutEvent
 * @property {"timed_out"} type
 */

/**
 * @typedef {"turn" | "weather" | "mode" | "work started" | "ip built" | "et built"
 *   | "work interrupted" | "work lost" | "mine laid" | "mine lifted" | "mine struck"
 *   | "wall destroyed" | "bridge" | "move" | "halt" | "arrival" | "exit" | "departure" | "command"
 *   | "score" | "barrage" | "air" | "assault" | "check" | "loss" | "eliminated" | "supply"
 *   | "orders" | "undo" | "result"} Topic
 */

/**
 * What sets a unit apart from others of its kind.
 * @typedef {"paratroops" | "anti-tank" | "flak" | "heavy"} Trait
 */

/**
 * One game turn's box on the Turn Record Chart.
 * @typedef {object} Turn
 * @property {string} date
 * @property {Time} time
 * @property {Ground} ground
 * @property {number} ground_modifier
 * @property {Sky | null} sky
 * @property {number} sky_modifier
 * @property {Record<string, number>} air
 */

/**
 * @typedef {object} UndoOrder
 * @property {"undo"} type
 */

/**
 * @typedef {object} UndoneEvent
 * @property {"undone"} type
 * @property {Order} [order]
 */

/**
 * What anyone who sees a unit knows of it.
 * @typedef {object} Unit
 * @property {string} id
 * @property {Side} side
 * @property {string} hex
 * @property {number} steps
 * @property {Mode} [mode]
 * @property {boolean} [disrupted]
 * @property {boolean} [isolated]
 */

/**
 * A change to one audience's view. Each audience's updates are numbered without gaps.
 * @typedef {object} Update
 * @property {number} number
 * @property {Patch} patch
 * @property {Report[]} [reports]
 */

/**
 * A seat that is left to nobody has a new invitation.
 * @typedef {object} Vacate
 * @property {"vacate"} type
 * @property {string} seat
 * @property {"computer" | "nobody"} to
 * @property {string} id
 */

/**
 * A named result, for a German lead of at least `margin` points.
 * @typedef {object} VictoryLevel
 * @property {"draw" | "german" | "us"} winner
 * @property {string} name
 * @property {number | null} from
 */

/**
 * @typedef {object} WallDestroyedEvent
 * @property {"wall_destroyed"} type
 */

/**
 * A hex on a route, with the cost to whoever pays most.
 *
 * `before` indexes the same list, and is -1 after the start.
 * @typedef {[hex: string, before: number, spent: number, allowance: number, halts: boolean]} Waypoint
 */

/**
 * @typedef {object} WeatherChart
 * @property {GroundBand[]} ground
 * @property {SkyBand[]} sky
 * @property {number} spell_percent
 * @property {Record<string, number>} spell
 */

/**
 * @typedef {object} WeatherNote
 * @property {string} name
 * @property {string} brief
 * @property {string} full
 * @property {Rule} rule
 */

/**
 * @typedef {object} WeatherSetEvent
 * @property {"weather_set"} type
 * @property {Ground} ground
 * @property {Sky | null} sky
 * @property {[number, number][]} [rolls]
 */

/**
 * Everything that the audience knows: sent on connecting, in place of what was missed.
 * @typedef {object} WholeView
 * @property {"view"} type
 * @property {Audience} audience
 * @property {Briefing} briefing
 * @property {number} number
 * @property {Patch} patch
 * @property {Report[]} reports
 */

/**
 * @typedef {object} WithdrawOrder
 * @property {"withdraw"} type
 * @property {string[]} units
 * @property {string} to
 */

/**
 * @typedef {object} WithdrewEvent
 * @property {"withdrew"} type
 * @property {boolean} [out_of_sight]
 */

/**
 * @typedef {"ip" | "et"} Work
 */

/**
 * @typedef {object} WorkInterruptedEvent
 * @property {"work_interrupted"} type
 * @property {Work} work
 */

/**
 * @typedef {object} WorkStartedEvent
 * @property {"work_started"} type
 * @property {Work} work
 */

/**
 * A hex's fieldworks, seen with the hex.
 * @typedef {object} Works
 * @property {Side} side
 * @property {Work} [finished]
 * @property {Work} [building]
 */

export {};
