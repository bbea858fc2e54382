//! Cards, sets of them, and the corners of part 9 that random fights seldom reach.

use super::{card, end_turns, gathered, soldier};
use turnwise_core::{Card, CardSet, EventKind, Refusal, Rules, Score, Start, Suit, When};

#[test]
fn the_deck_runs_from_the_two_of_clubs_to_the_red_joker() {
    let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
    let mut deck = CardSet::FULL.iter().zip(0..);
    for (rank, name) in (2..).zip("2 3 4 5 6 7 8 9 10 J Q K A".split(' ')) {
        for ((suit, letter), tenths) in suits.into_iter().zip("CDHS".chars()).zip(0..) {
            let (card, index) = deck.next().unwrap();
            assert_eq!(card.to_string(), format!("{name}{letter}"));
            assert_eq!(
                (card.rank(), card.suit(), card.index()),
                (rank, Some(suit), index)
            );
            assert_eq!(Card::new(rank, suit), Some(card));
            assert_eq!(
                card.points().thousandths(),
                i32::from(rank) * 1000 + tenths * 100
            );
            assert!(!card.is_joker());
        }
    }
    assert!(deck.eq([(Card::BLACK_JOKER, 52), (Card::RED_JOKER, 53)]));
    assert!(CardSet::FULL.iter().is_sorted());
}

#[test]
fn jokers_beat_aces_and_have_no_suit() {
    for (joker, label, points) in [
        (Card::BLACK_JOKER, "JB", 15.0),
        (Card::RED_JOKER, "JR", 15.1),
    ] {
        assert_eq!(format!("{joker} {joker:?}"), format!("{label} {label}"));
        assert_eq!(
            (joker.is_joker(), joker.rank(), joker.suit()),
            (true, 15, None)
        );
        assert_eq!(joker.points().to_f64(), points);
    }
}

#[test]
fn only_real_cards_can_be_made() {
    assert_eq!(Card::new(1, Suit::Spades), None);
    assert_eq!(Card::new(15, Suit::Clubs), None);
    assert_eq!(Card::from_index(53), Some(Card::RED_JOKER));
    assert_eq!(Card::from_index(54), None);
    assert_eq!(CardSet::from_bits((1 << 54) - 1), Some(CardSet::FULL));
    assert_eq!(CardSet::from_bits(1 << 54), None);
}

#[test]
fn labels_parse_in_either_case_and_nothing_else_does() {
    for each in CardSet::FULL.iter() {
        assert_eq!(card(&each.to_string()), each);
        assert_eq!(card(&each.to_string().to_lowercase()), each);
    }
    for text in [
        "", "A", "S", "1S", "11S", "AX", "AR", "SA", " AS", "AS ", "A♠", "é", "10",
    ] {
        let error = text.parse::<Card>().unwrap_err();
        assert!(error.to_string().contains("rank then suit"), "{text}");
    }
}

#[test]
fn a_set_holds_each_card_once() {
    let (low, high) = (card("2D"), card("KS"));
    let set: CardSet = [high, low, high].into_iter().collect();
    assert_eq!((set.len(), set.bits()), (2, 1 << 1 | 1 << 47));
    assert_eq!(format!("{set:?}"), "{2D, KS}");
    assert!(set.contains(low) && !set.contains(card("2C")) && !set.is_empty());
    assert_eq!(set.without(low).without(low), CardSet::EMPTY.with(high));
    assert!(CardSet::default().is_empty());
}

#[test]
fn a_card_is_its_holders_label_and_an_ambusher_has_none() {
    let fighters = [soldier(0).speed(9).roll(card("10H")), soldier(1).holding()];
    let (fight, _) = gathered(Rules::savage(), &fighters);
    let scores: Vec<Score> = fight.fighters().map(|it| it.score).collect();
    assert_eq!(format!("{} {}", scores[0], scores[1]), "10H -");
    assert_eq!(scores[0].points(), Some(card("10H").points()));
    assert_eq!(scores[1].points(), None);
}

#[test]
fn a_join_may_name_only_a_free_card_its_groups_or_one_that_it_frees() {
    let [ace, king, queen] = ["AS", "KS", "QS"].map(card);
    let fighters = [
        soldier(0).group(0).roll(ace),
        soldier(1).roll(king),
        soldier(3).roll(queen),
    ];
    let (mut fight, mut table) = gathered(Rules::savage(), &fighters);
    fight.fall(&[3], &mut table).unwrap();
    fight.begin(&mut table).unwrap();
    for (newcomer, own) in [(soldier(2).group(0), ace), (soldier(3), queen)] {
        assert_eq!(fight.may_join(newcomer.roll(own)), Ok(()));
        assert_eq!(
            fight.may_join(newcomer.roll(king)),
            Err(Refusal::CardInHand)
        );
    }
}

#[test]
fn a_swap_moves_the_rest_of_a_group_whose_first_member_has_waited() {
    let fighters = [
        soldier(0).group(0).roll(card("AS")),
        soldier(2).group(0),
        soldier(1).roll(card("KS")),
        soldier(3).roll(card("2C")),
    ];
    let (mut fight, mut table) = gathered(Rules::savage().with_start(Start::OnOrder), &fighters);
    fight.begin(&mut table).unwrap();
    fight.wait(0, &mut table).unwrap();
    fight.roll(3, card("AS"), When::Now, &mut table).unwrap();
    assert_eq!(fight.order().collect::<Vec<_>>(), [3, 1, 2, 0]);
}

#[test]
fn naming_the_joker_that_one_holds_brings_no_second_shuffle() {
    let fighters = [
        soldier(0).roll(card("JR")).pinned(),
        soldier(1).roll(card("2C")),
    ];
    let deck = ["JR", "2C", "3C", "4C"].map(card).into_iter().collect();
    let (mut fight, mut table) = gathered(Rules::savage().with_deck(deck), &fighters);
    assert!(
        fight
            .fighters()
            .map(|it| it.holds_joker())
            .eq([true, false])
    );
    fight.begin(&mut table).unwrap();
    end_turns(&mut fight, &mut table, 2);
    fight.roll(0, card("JR"), When::Now, &mut table).unwrap();
    end_turns(&mut fight, &mut table, 2);
    let events = table.events.iter();
    let shuffles = events.filter(|it| matches!(it.kind, EventKind::DeckShuffled(_)));
    assert!(shuffles.map(|it| it.round).eq([2]));
}
