/-! Where every step ends in a finite set, a search decides what can be reached. -/

section
open Relation (ReflTransGen)
variable {α : Type} [DecidableEq α] (s : Finset α) (r : α → α → Prop) [∀ u v, Decidable (r u v)]

/-- Each round finds another element, so the size of `s` is fuel enough. The kernel sees that in
each case, which saves proving it. -/
@[instance_reducible] noncomputable def search (within : ∀ u v, r u v → v ∈ s) (a b : α) (fuel : Nat) :
    ∀ found : Finset α, a ∈ found → (∀ v ∈ found, ReflTransGen r a v) →
      Decidable (ReflTransGen r a b) :=
  fuel.rec (fun _ _ _ => Classical.propDecidable _) fun _ further found first sound =>
    if goal : b ∈ found then isTrue (sound b goal)
    else if closed : ∀ v ∈ s, (∃ u ∈ found, r u v) → v ∈ found then
      isFalse fun way => goal <| by
        clear goal further
        induction way with
        | refl => exact first
        | tail _ step earlier => exact closed _ (within _ _ step) ⟨_, earlier, step⟩
    else
      further (found ∪ s.filter fun v => ∃ u ∈ found, r u v) (Finset.mem_union.2 (.inl first))
        fun v h => (Finset.mem_union.1 h).elim (sound v) fun new =>
          have ⟨u, old, step⟩ := (Finset.mem_filter.1 new).2
          (sound u old).tail step

@[instance_reducible] noncomputable def reaches (within : ∀ u v, r u v → v ∈ s) (a b : α) :
    Decidable (ReflTransGen r a b) :=
  search s r within a b (s.card + 1) {a} (Finset.mem_singleton.2 rfl)
    fun _ h => Finset.mem_singleton.1 h ▸ .refl

noncomputable scoped instance (a b : α) :
    Decidable (ReflTransGen (fun u v => u ∈ s ∧ v ∈ s ∧ r u v) a b) :=
  reaches s _ (fun _ _ step => step.2.1) a b

noncomputable scoped instance (a b : α) : Decidable (ReflTransGen (fun u v => v ∈ s ∧ r u v) a b) :=
  reaches s _ (fun _ _ step => step.1) a b

noncomputable scoped instance (a b : α) : Decidable (ReflTransGen (fun u v => r u v ∧ v ∈ s) a b) :=
  reaches s _ (fun _ _ step => step.2) a b

end
