# FS3, Linda Naughton's dice system for MUSHes. Every die has eight sides.
edition: "3.2"

editions:
  "3.2":                        # PennMUSH; the Quidditch rules were written for it
    most_dice: 20
    hit_from: 7
    levels: {success: 1, good_success: 2, great_success: 4, amazing_success: 6}  # fewest hits
    margins: {marginal: 1, solid: 2, crushing: 4}                                # fewest net hits
    botch: ones_reach_attribute # ruling: or the pool, if that is smaller
    botch_counts_as: 0          # ruling: hits, in an opposed roll (3.2's softcode counts −1)
    bare_number_bonus: 0
    ares_pools: false
  "3.3":                        # AresMUSH
    most_dice: 30
    hit_from: 6
    levels: {success: 1, good_success: 3, great_success: 5, amazing_success: 7}
    margins: {marginal: 1, solid: 2, crushing: 3}
    botch: ones_over_half
    botch_counts_as: -1
    bare_number_bonus: 2
    ares_pools: true            # an attribute alone gains a die; a further skill of 1 to 3 counts
                                # twice, and one that the sheet lacks counts as 1

ruling_attributes:
  broomflying: reaction         # ruling
  chaser: reaction
  beater: body
  keeper: reaction
  seeker: reaction
other_skills: mind

luck_dice: 5
