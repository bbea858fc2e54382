import Proofs.Table.Hoare

/-! # What is true of each party stays so, under the scoring that a gauge does -/

namespace Turnwise

/-- Under a gauge, a party is one fighter with a positive speed. -/
def Party.Brisk (p : Party) : Prop := 0 < p.speed ∧ ∃ id, p.members = [id]

def Table.All (good : Party → Prop) (t : Table) : Prop := ∀ p ∈ t.ranking, good p

/-- The work leaves every party `good`, and its result passes a test. -/
abbrev Upholds {α} (good : Party → Prop) (work : AtTable α) (result : α → Prop := fun _ => True) :=
  Does (Table.All good) work (Table.All good) result

/-- `q` has the members and the speed of `p`. -/
def Party.Like (p q : Party) : Prop := q.members = p.members ∧ q.speed = p.speed

theorem Party.Brisk.like {p q : Party} (h : p.Brisk) (like : p.Like q) : q.Brisk := by
  rwa [Brisk, like.1, like.2]

namespace Upholds

variable {good : Party → Prop} {p : Party}

theorem unrank : Upholds good (unrank p) := .change fun _ h q hq => h q (List.mem_filter.1 hq).1

theorem amend (new : good p) : Upholds good (amend p) :=
  .change fun _ h => List.forall_mem_map.2 fun q hq => by split; exact new; exact h q hq

theorem rankAt {index} (new : good p) : Upholds good (rankAt index p) :=
  .change fun _ h => List.forall_mem_append.2 ⟨fun q hq => h q (List.mem_of_mem_take hq),
    List.forall_mem_cons.2 ⟨new, fun q hq => h q (List.mem_of_mem_drop hq)⟩⟩

theorem takeCard {c} : Upholds good (takeCard c) := .change fun _ h =>
  by dsimp only; split <;> exact h

theorem drawCard : Upholds good drawCard := by
  have take {card : Option Card} : Upholds good (card.forM Turnwise.takeCard) := by
    cases card; exact .pure trivial; exact takeCard
  does Turnwise.drawCard [Does.draw, take]

theorem deal {edges} : Upholds good (deal edges) := by does Turnwise.deal [drawCard]
theorem rollFrom {low} : Upholds good (rollFrom low) := by does Turnwise.rollFrom [Does.draw]
theorem rollDice {edges} : Upholds good (rollDice edges) := by does Turnwise.rollDice [rollFrom]

theorem rank (new : good { p with moved := none }) : Upholds good (rank p) := by
  does Turnwise.rank [Does.draw, unrank, rankAt]

theorem scoreAnew {id} : Upholds good (p.scoreAnew id) p.Like := by
  does Party.scoreAnew [deal, rollDice] <;> exact ⟨rfl, rfl⟩

theorem takeRoll {id} : ∀ {roll}, Upholds good (p.takeRoll id roll) p.Like
  | .random => scoreAnew
  | .number _ => ⟨fun _ h => ⟨h, rfl, rfl⟩⟩
  | .card _ => .bind takeCard fun _ => .pure ⟨rfl, rfl⟩

theorem adjust {old} (new : ∀ moved, good { p with moved }) : Upholds good (adjust old p) :=
  .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .ite (amend (new p.moved)) (rank (new _))

theorem found {n : Newcomer} (new : ∀ p : Party, p.members = [n.id] → p.speed = n.speed.points →
    good p) :
    Upholds good (found n) := by
  refine .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .bind (.change fun _ h => h) fun _ =>
    .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ =>
    .ite (rank (new _ rfl rfl)) (Does.andThen takeRoll fun _ like => rank (new _ like.1 like.2))

theorem dismiss {id} (alone : ∀ p, good p → ∃ id, p.members = [id]) :
    Upholds good (dismiss id) := by
  refine Does.look.andThen fun t h => ?_
  split
  · rename_i p found
    obtain ⟨other, alone⟩ := alone p (h p (List.mem_of_find?_eq_some found))
    obtain rfl : id = other := by simpa [alone] using List.find?_some found
    rw [if_pos alone]
    exact .bind (.change fun _ h => h) fun _ => unrank
  · exact .pure trivial

end Upholds

end Turnwise
