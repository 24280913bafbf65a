/-! One rule for each way in which a proposition is true or false. -/

section
variable {α : Type} {p : α → Prop} {a b c : Prop}

theorem not_all (x : α) (h : ¬ p x) : ¬ ∀ x, p x := fun all => h (all x)
theorem not_some (h : ∀ x, ¬ p x) : ¬ ∃ x, p x := fun ⟨x, hx⟩ => h x hx
/-- What follows a hypothesis may mention its proof. -/
theorem not_implies {b : a → Prop} (ha : a) (hb : ¬ b ha) : ¬ ∀ h, b h := fun all => hb (all ha)
theorem implies_left (ha : ¬ a) : a → b := fun h => absurd h ha
theorem implies_right (hb : b) : a → b := fun _ => hb
theorem not_and_left (ha : ¬ a) : ¬ (a ∧ b) := fun h => ha h.1
theorem not_and_right (hb : ¬ b) : ¬ (a ∧ b) := fun h => hb h.2
theorem not_iff_left (ha : ¬ a) (hb : b) : ¬ (a ↔ b) := fun h => ha (h.2 hb)
theorem not_iff_right (ha : a) (hb : ¬ b) : ¬ (a ↔ b) := fun h => hb (h.1 ha)
theorem if_then {_ : Decidable c} (hc : c) (ha : a) : if c then a else b := by simp [*]
theorem if_else {_ : Decidable c} (hc : ¬ c) (hb : b) : if c then a else b := by simp [*]
theorem not_if_then {_ : Decidable c} (hc : c) (ha : ¬ a) : ¬ if c then a else b := by simp [*]
theorem not_if_else {_ : Decidable c} (hc : ¬ c) (hb : ¬ b) : ¬ if c then a else b := by simp [*]

end
