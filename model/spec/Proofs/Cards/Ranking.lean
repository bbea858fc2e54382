import Spec.Scoring

/-! # Ranking a party touches no card, and no other party -/

namespace Turnwise
open List

/-- What holds of the result and the job, once some work is done. -/
def Job.After {α} (job : Job) (work : AtTable α) (post : α → Job → Prop) : Prop :=
  post (work.run job).1 (work.run job).2

namespace Job.After

variable {α β : Type} {job : Job} {work : AtTable α} {mid : α → Job → Prop} {post : β → Job → Prop}

theorem bind {next : α → AtTable β} (first : job.After work mid)
    (rest : ∀ a j, mid a j → j.After (next a) post) : job.After (work >>= next) post :=
      rest _ _ first

theorem imp {post} (h : job.After work mid) (weaker : ∀ a j, mid a j → post a j) :
    job.After work post := weaker _ _ h

theorem pure {b} (h : post b job) : job.After (pure b) post := h

theorem rules {next} (h : job.After (next job.rules) post) :
    job.After (Turnwise.rules >>= next) post := h
theorem look {next} (h : job.After (next job.table) post) : job.After (look >>= next) post := h
theorem get {next : Job → AtTable β} (h : job.After (next job) post) :
    job.After (get >>= next) post := h

theorem change {edit next} (h : After { job with table := edit job.table } (next ()) post) :
    job.After (change edit >>= next) post := h

theorem ite {c : Prop} [Decidable c] {a b : AtTable β} (yes : c → job.After a post)
    (no : ¬c → job.After b post) : job.After (if c then a else b) post :=
  iteInduction (motive := (job.After · post)) yes no

theorem draw {n} {next : Nat → AtTable β} (h :
    ∀ i chance, After { job with chance } (next i) post) :
    job.After (draw n >>= next) post := by
  unfold Turnwise.draw
  split
  · exact h 0 job.chance
  · exact h _ _

/-- A loop, with what holds while so many items remain. -/
theorem loop {act : α → β → AtTable (ForInStep β)} (holds : List α → β → Job → Prop) {items start}
    (first : holds items start job)
    (each : ∀ a rest b j, holds (a :: rest) b j →
      j.After (act a b) fun step j => ∃ b, step = .yield b ∧ holds rest b j) :
    job.After (forIn items start act) (holds []) := by
  induction items generalizing start job with
  | nil => exact first
  | cons a rest ih =>
    rw [List.forIn_cons]
    exact (each _ _ _ _ first).bind fun _ _ ⟨_, e, h⟩ => e ▸ ih h

end Job.After

/-- The work leaves these parties ranked, in some order, and changes nothing else but chance. -/
def Job.Reranks (job : Job) (work : AtTable Unit) (parties : List Party) : Prop :=
  job.After work fun _ j => ∃ ranking chance,
    j = { job with chance, table := { job.table with ranking } } ∧ ranking ~ parties

/-- The parties other than `p`. -/
abbrev Party.others (p : Party) (parties : List Party) : List Party := parties.filter (·.id != p.id)

theorem Party.perm_others {p : Party} {parties : List Party} (distinct : (parties.map (·.id)).Nodup)
    (hp : p ∈ parties) : parties ~ p :: p.others parties := by
  obtain ⟨before, after, rfl⟩ := append_of_mem hp
  have fresh := (nodup_cons.1 ((perm_middle.map _).nodup distinct)).1
  refine perm_middle.trans (.cons _ ((perm_middle.filter _).trans (.of_eq ?_)).symm)
  rw [filter_cons_of_neg (by simp), filter_eq_self]
  exact fun q hq => bne_iff_ne.2 fun e => fresh (mem_map.2 ⟨q, hq, e⟩)

namespace Job.Reranks

variable {job : Job} {p q : Party}

theorem rank : job.Reranks (rank p) ({ p with moved := none } :: p.others job.table.ranking) := by
  refine After.change (.rules (.look ?_))
  exact .ite (fun _ => .draw fun _ _ =>
    ⟨_, _, rfl, perm_middle.trans (.cons _ (.of_eq (take_append_drop ..)))⟩)
    fun _ => ⟨_, _, rfl, perm_middle.trans (.cons _ (.of_eq (take_append_drop ..)))⟩

theorem rankBeside {side other} : job.Reranks (rankBeside p side other)
    ({ p with moved := other.moved.getD (side, other.id) } :: p.others job.table.ranking) :=
  ⟨_, _, rfl, perm_middle.trans (.cons _ (.of_eq (take_append_drop ..)))⟩

theorem amend (distinct : (job.table.ranking.map (·.id)).Nodup) (hp : p ∈ job.table.ranking)
    (same : q.id = p.id) : job.Reranks (amend q) (q :: p.others job.table.ranking) := by
  refine ⟨_, _, rfl, ((p.perm_others distinct hp).map _).trans (.of_eq ?_)⟩
  rw [map_cons, if_pos same.symm]
  exact congrArg _ ((map_congr_left fun r hr =>
    if_neg (same ▸ bne_iff_ne.1 (mem_filter.1 hr).2)).trans (map_id _))

theorem adjust (distinct : (job.table.ranking.map (·.id)).Nodup) (hp : p ∈ job.table.ranking)
    (same : q.id = p.id) :
    ∃ moved, job.Reranks (adjust p q) ({ q with moved } :: p.others job.table.ranking) := by
  by_cases alike : p.key job.rules = q.key job.rules
  · exact ⟨q.moved, After.rules (.ite (fun _ => amend distinct hp same) (absurd alike))⟩
  · refine ⟨none, After.rules (.ite (absurd · alike) fun _ => ?_)⟩
    rw [Party.others, ← same]
    exact rank

end Job.Reranks

end Turnwise
