import random
from collections import Counter

import pytest

from games.vault.rules.catalog import BY_ID, COMMON, EXTREME, ITEMS, OWNER
from games.vault.rules.orders import Order
from games.vault.rules.prizes import PrizeKind, can_claim, next_prize
from games.vault.rules.progress import NO_PACK, Progress
from tests.engine.save.sections import SAMPLE
from tests.vault.setups import ALL_BUT_THE_OWNER, COMMONS, EVERY_SET, ONE_OF_EACH, rules_for, vault
from tools.balance import collector


def test_three_orders_in_ten_are_large():
    game = vault(inventory=dict.fromkeys(ONE_OF_EACH, 10**6))
    shapes = Counter()
    for turn in range(2000):
        order = game.deliver(turn % 3).order
        shapes[tuple((item.rarity, count) for item, count in order.needs.items()), order.pay] += 1
    small = (((COMMON, 2), (COMMON, 1)), (30, 1))
    large = (((EXTREME, 1), (COMMON, 1), (COMMON, 1)), (70, 3))
    assert set(shapes) == {small, large}
    assert shapes[large] / 2000 == pytest.approx(0.3, abs=0.034)  # 3.3 standard deviations


def test_posting_orders_leaves_the_luck_of_packs_alone():
    rng = random.Random(7)
    inventory = dict.fromkeys(ONE_OF_EACH, 9)
    game = rules_for(Progress(opened=10, inventory=inventory), rng)
    game.deliver(0)
    game.swap(1)
    assert rng.getstate() == random.Random(7).getstate()


def test_only_the_spares_that_an_order_lacks_are_wanted():
    game = vault(*["pizza_slice"] * 4, "goal_ball", "cool_cat", inventory={"goal_ball": 1, "cool_cat": 1})
    wanted = [pull.wanted for _ in range(2) for pull in game.unbox().pulls]
    assert wanted == [False, True, True, False, True, False]
    assert game.progress.duplicates == {"pizza_slice": 1, "cool_cat": 1}
    game.deliver(0)
    assert game.progress.inventory == {"pizza_slice": 2, "goal_ball": 1, "cool_cat": 2}


@pytest.mark.parametrize("packs", [5, 10])
def test_several_packs_give_exactly_what_single_packs_would(packs):
    for seed in range(20):
        together, singly = (rules_for(Progress(coins=200), random.Random(seed)) for _ in range(2))
        bundle = together.unbox_many(packs)
        singles = [singly.unbox() for _ in range(packs)]
        assert together.progress == singly.progress
        assert Counter(bundle.merged.pulls) == Counter(pull for pack in singles for pull in pack.pulls)
        ranks = [pull.item.rarity.rank for pull in bundle.merged.pulls]
        assert ranks == sorted(ranks)


def test_a_bundle_deals_the_copies_of_each_item_in_order():
    for seed in range(20):
        pulls = rules_for(Progress(coins=200), random.Random(seed)).unbox_many(10).merged.pulls
        for item in ITEMS:
            copies = [pull.owned for pull in pulls if pull.item is item]
            assert copies == list(range(1, len(copies) + 1))


def test_a_pulled_owner_is_not_offered_the_invitation():
    game = vault(inventory=ONE_OF_EACH, celebrated=EVERY_SET, stamps=50)
    assert next_prize(game.progress).kind is PrizeKind.FOIL
    with pytest.raises(ValueError):
        game.claim(OWNER)


def test_the_invitation_is_offered_once_a_pulled_owner_is_sold():
    game = vault(inventory=ONE_OF_EACH, celebrated=EVERY_SET)
    game.sell(OWNER)
    assert next_prize(game.progress).kind is PrizeKind.INVITATION


def test_stamps_lead_from_secrets_to_the_invitation_to_foils_without_a_pull():
    held = {name: 1 for name in ALL_BUT_THE_OWNER if name != "fade_away"}
    game = vault(inventory=held, stamps=20 + 50 + 265, celebrated=["common", "extreme"])
    assert next_prize(game.progress) == (PrizeKind.SECRET, 20, (BY_ID["fade_away"],))
    assert game.claim(BY_ID["fade_away"]).parcel.completed == ("secret",)
    assert next_prize(game.progress) == (PrizeKind.INVITATION, 50, (OWNER,))
    assert game.claim(OWNER).parcel.completed == ("shop_owner", "all")
    assert next_prize(game.progress) == (PrizeKind.FOIL, 5, ITEMS)
    for item in ITEMS:
        assert can_claim(game.progress)
        game.buy_foil(item)
    progress = game.progress
    assert (next_prize(progress), progress.stamps, progress.pulls, progress.best) == (None, 0, {}, None)


def test_selling_an_invited_owner_early_does_not_shut_foils_for_good():
    held = {name: 1 for name in ALL_BUT_THE_OWNER if name != "cool_cat"}
    game = vault(*COMMONS, inventory=held, stamps=99)
    game.claim(OWNER)
    game.sell(OWNER)
    assert not game.progress.foils_open
    assert not can_claim(game.progress)
    game.unbox()
    assert game.progress.foils_open


def test_an_items_first_pack_outlives_its_sale():
    game = vault(*["cool_cat"] * 3, *COMMONS * 2)
    game.unbox()
    game.unbox()
    game.sell(BY_ID["octo_ink"])
    game.unbox()
    assert game.progress.first_pack == {"cool_cat": 1, "sunny_grin": 2, "octo_ink": 2}


def test_a_save_with_its_whole_history_gets_its_first_packs():
    short = vault(opened=2, recent=[list(COMMONS), ["cool_cat"] * 3])
    assert short.progress.first_pack == {"cool_cat": 1, "sunny_grin": 2, "octo_ink": 2}


def test_a_save_with_part_of_its_history_gets_no_false_first_pack():
    long = vault("cool_cat", "sky_tram", "orbit_hero", opened=50, celebrated=["common"], best="orbit_hero")
    long.unbox()
    firsts = long.progress.first_pack
    assert (firsts["cool_cat"], firsts["orbit_hero"], firsts["sky_tram"]) == (NO_PACK, NO_PACK, 51)


def test_a_save_from_before_orders_gains_them_without_loss():
    fields = ("coins", "opened", "best", "recent", "sold_since", "pulls", "celebrated", "skins", "skin")
    old = {name: SAMPLE["vault"][name] for name in fields} | {"inventory": ALL_BUT_THE_OWNER}
    progress = rules_for(Progress.from_data(old), random.Random()).progress
    assert progress.to_data().items() >= old.items()
    assert [Order.of(order).well_formed for order in progress.orders] == [True] * 3
    assert (progress.packs_to_swap, next_prize(progress).kind) == (0, PrizeKind.INVITATION)


def test_a_finished_save_from_before_orders_has_foils():
    game = vault(inventory=ONE_OF_EACH | {"cool_cat": 11}, celebrated=EVERY_SET)
    game.press_foil(BY_ID["cool_cat"])
    assert (game.progress.foils, game.progress.inventory) == (["cool_cat"], ONE_OF_EACH)


@pytest.mark.slow
def test_the_bots_meet_the_balance_targets():
    targets = collector.targets(collector.survey(200, seed=1))
    assert [target for target in targets if not target.met] == []
