## Why a force is illegal, or unwise

force-no-builder = The classic rules have no force builder, and so no option { $names }. Add the option rules=modern.
force-squads = There are forces for { $count } squads, but the mission has only { $most }.
force-unknown = Squad { $squad }: there is no Marine unit “{ $unit }”.
force-empty = Squad { $squad } needs at least one Marine.
force-size = Squad { $squad } has { $count } models; a squad has { $most } at most.
force-room = Squad { $squad } has { $count } models, but room to deploy only { $most }.
force-torpedo = Squad { $squad } has { $count } models, but its torpedo holds only { $most }.
force-carriers = Squad { $squad } needs a Marine for each object that it starts with: { $count } in all.
force-unpriced =
    Squad { $squad }: the { $unit ->
        [terminator-halberd] { unit-terminator-halberd }
        [terminator-mace] { unit-terminator-mace }
        [terminator-flail] { unit-terminator-flail }
       *[wolf-lord-axe] { unit-wolf-lord-axe }
    } has no price, so only a mission’s own squad may field him.
force-wolves =
    Squad { $squad } has { $count ->
        [one] a wolf
       *[other] { $count } wolves
    }, but { $most ->
        [0] no master: a Lone Wolf leads two, and a Wolf Lord four
       *[other] masters for only { $most }
    }.
force-named =
    There is only one { $unit ->
        [captain-ezekiel] { unit-captain-ezekiel }
        [captain-agemman] { unit-captain-agemman }
        [captain-karlaen] { unit-captain-karlaen }
        [captain-lysander] { unit-captain-lysander }
       *[arjac] { unit-arjac }
    }.
force-substitution =
    The substitution gives squad { $squad } exactly { $count ->
        [one] one Grey Knight
       *[other] { $count } Grey Knights
    }{ $leaders ->
        [0] {""}
       *[other] , besides a Justicar for each Librarian and any Grey Knight officer that it had
    }. Turn it off to choose freely.
force-needs-flamer = Setting the target on fire takes a heavy flamer or an incinerator.
force-needs-shots = { $count } rooms must burn, but the force has flame for only { $most }.
force-needs-apothecary = Recovering glands takes an Apothecary.
force-needs-marines =
    { $goal ->
        [escape] The escape
        [blockade] Blocking every entry
       *[glands] Recovering the glands
    } takes at least { $count } Marines. Wolves do not count.
force-wolves-teleport = Squad { $squad } starts inside the hulk, but Space Wolves never teleport: they board by torpedo.
force-wolves-rivals = Space Wolves avoid fighting beside the Deathwing.
force-no-captain = There is no captain to carry a grenade launcher.
force-duct =
    No duct can join { $start } and { $end }: { $cause ->
        [bent] a duct is straight, and stays on one level
        [blocked] floor, an entry or another duct is in the way
        [short] a duct has at least three tiles
       *[access] both ends must be open floor
    }.
force-duct-tiles = The added ducts have { $count } tiles; { $most } is the most.
force-duct-bonus =
    { $tiles } of { $most } tiles: { $count ->
        [0] no bonus
       *[other] { $count } bonus command points
    } for the Marines.

server-force-name = A force’s name is one line of 1 to { $most } characters.
server-force-units = A saved force has at least one unit, and only units of the roster.
server-no-force = This force no longer exists.

## The aliens' answer

answer-start =
    { $count ->
        [0] No blips
        [one] One blip
       *[other] { $count } blips
    } at the start
answer-turn =
    { $count ->
        [0] No reinforcements
        [one] One more blip each turn
       *[other] { $count } more blips each turn
    }
answer-broodlords =
    { $count ->
        [one] One Broodlord
       *[other] { $count } Broodlords
    }
answer-raveners =
    { $count ->
        [one] One Ravener
       *[other] { $count } Raveners
    }
answer-monsters =
    { $count ->
        [one] One Broodlord or Ravener
       *[other] { $count } Broodlords or Raveners, in any mix
    }
answer-termagants = Termagants
answer-hormagaunts = Hormagaunts
answer-large-blips = Blips of 4 to 6
answer-placed = { $count } already on the map
answer-opposition =
    Expect about { $count ->
        [one] one blip
       *[other] { $count } blips
    } over the { $squares } squares to the objective

## What a model can do

ability-captain = +2 CP
ability-redraw = Redraws CP
ability-parry = Parry
ability-block = Block
ability-wins-ties = Wins ties
ability-loses-ties = Loses ties
ability-banner = Banner
ability-aura = Aura
ability-rosarius = Rosarius
ability-narthecium = Saves the wounded
ability-reload-aid = Helps to reload
ability-instinctive-shot = Instinctive shot
ability-divination = Divination
ability-cuts-doors = Cuts doors
ability-wolf = Intercepts
ability-hard-to-kill = Hard to kill
ability-mighty-blow = Mighty blow
ability-storm-immune = Immune to Psychic Storm
ability-leap = Leaps
ability-burrow = Burrows
ability-fireproof = Crosses flames
ability-paired-dice = Scores its dice in pairs
ability-psi = Psi { $count }
ability-master = Leads { $count } wolves
ability-named = Unique

## The menu

menu-rules = Rules to play under
menu-rules-classic = 1989 rules
menu-rules-modern = Modern rules
menu-group-classic = The 1989 game
menu-group-classic-hint = Bolters, flamers and Genestealers. These can be played under the modern rules too.
menu-group-modern = Third and fourth editions
menu-group-modern-hint = With the fan extension: psykers, wolves, new species, several decks and forces of your own.
menu-goals-all = The Marines need all of these
menu-goal-cleanse = Wipe out the enemy
menu-goal-destroy =
    { $total ->
        [one] Wreck the marked target
       *[other] Wreck the { $total } marked targets
    }
menu-goal-protect = Keep a marked target standing for { $total } rounds
menu-goal-slay =
    { $subject ->
       *[broodlord] { $total ->
            [one] Kill a Broodlord
           *[other] Kill { $total } Broodlords
        }
        [ravener] { $total ->
            [one] Kill a Ravener
           *[other] Kill { $total } Raveners
        }
        [termagant] { $total ->
            [one] Kill a Termagant
           *[other] Kill { $total } Termagants
        }
        [hormagaunt] { $total ->
            [one] Kill a Hormagaunt
           *[other] Kill { $total } Hormagaunts
        }
    }
menu-goal-operate =
    { $total ->
        [one] Use a console
       *[other] Use { $total } consoles
    }
menu-goal-retrieve =
    { $subject ->
        [archive] { $total ->
            [one] Bring out the archive
           *[other] Bring out { $total } archives
        }
        [loot] { $total ->
            [one] Bring out the relic
           *[other] Bring out { $total } relics
        }
        [survivor] { $total ->
            [one] Bring out the survivor
           *[other] Bring out { $total } survivors
        }
       *[other] { $total ->
            [one] Bring out the object
           *[other] Bring out { $total } objects
        }
    }
menu-goal-poison =
    { $total ->
        [one] Attach a canister to the air pump
       *[other] Attach { $total } canisters to the air pump
    }
menu-goal-glands =
    { $total ->
        [one] Recover the glands of a fallen Marine
       *[other] Recover the glands of { $total } fallen Marines
    }

## The builder

builder-open = Build your force
builder-title = Forces: { $title }
builder-done = Done
builder-reset = Restore the mission
builder-points = { $count } points
builder-price = { $count } pts
builder-no-price = No price
builder-page = Page
builder-page-force = Force
builder-page-roster = Roster
builder-page-ducts = Ducts
builder-page-saved = Saved
builder-force = Your force
builder-squad = Squad { $squad }
builder-squad-size = { $count } of { $most } models · { $points } pts
builder-squad-empty = Nobody yet. Pick models from the roster.
builder-clear = Empty it
builder-add = Add to squad { $squad }:
builder-remove = Remove: { $unit }
builder-chapter = Chapter
builder-assault = Close assault
builder-grey-knights = Substitute Grey Knights
builder-grenades = Grenade launchers for captains
builder-answer = The Tyranids’ answer
builder-aliens-mission = Mission’s
builder-aliens-table = By points
builder-aliens-grey-knights = Every species
builder-legal = This force may board.
builder-ducts-hint = If both players agree, the alien player may add ventilation ducts. Pick a dotted line to add one, and pick it again to remove it.
builder-duct = { $start } to { $end }, { $tiles } tiles
builder-duct-add = Add
builder-duct-choose = Choose a duct
builder-duct-none = No more ducts fit
builder-duct-remove = Remove the duct from { $start } to { $end }
builder-name = Save squad { $squad } as
builder-save = Save
builder-replace = Replace
builder-saved-none = No saved forces yet. A saved squad can be loaded into any mission.
builder-not-kept = This browser cannot store the force, so it will last only until you close the page.
builder-load = Load
builder-load-label = Load { $name } into squad { $squad }
builder-delete = Delete { $name }
builder-delete-warning = The force “{ $name }” will be gone for good.
