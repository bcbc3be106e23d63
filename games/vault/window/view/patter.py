"""What the Shop Owner says of each emoji."""

from games.engine.text import N_

PATTER = {
    "sunny_grin": N_("Smiles are catching. I charge for that."),
    "shade_star": N_("He only ever takes the corner table."),
    "party_pop": N_("The odder the guests, the louder the party."),
    "wink_link": N_("A wink is wasted unless it crosses the room."),
    "cool_cat": N_("Too cool for toys, until you look away."),
    "rocket_zip": N_("A rocket needs three stages. Stack them."),
    "pizza_slice": N_("Anything with a mouth is a customer."),
    "goal_ball": N_("Three in a row! I believe that is a hat-trick."),
    "ghost_ping": N_("Dreadfully shy. Faces give him a fright."),
    "alien_blink": N_("He came for the wildlife. I sell the tickets."),
    "robot_buddy": N_("Sorts everything. Cannot abide a repeat."),
    "octo_ink": N_("Eight arms, and all of them for hugging."),
    "rainbow_arc": N_("It takes all sorts to make a rainbow."),
    "unicorn_dash": N_("One of a kind, and she insists on it."),
    "crystal_drop": N_("It only sparkles by starlight."),
    "juggle_riot": N_("Hand him three alike, and stand well back."),
    "you_got_it": N_("Pointing is rude, but it doubles the sales."),
    "dragon_snout": N_("A fine centrepiece. Shame about the neighbours."),
    "coin_goblin": N_("Never earned a coin. Never short of one."),
    "sky_tram": N_("All aboard! The fare has just doubled."),
    "hidden_golfer": N_("In her game, the lowest scores win."),
    "melty_smile": N_("He goes with everything. And all over it."),
    "fade_away": N_("My best piece. Where did I put it?"),
    "orbit_hero": N_("She has seen all four corners of the world."),
    "purple_poop": N_("Ah, perfection. Turn every face my way."),
}
