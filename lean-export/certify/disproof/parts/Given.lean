/-! What follows a hypothesis may mention its proof. -/

theorem not_given {a : Prop} {b : a → Prop} (ha : a) (hb : ¬ b ha) : ¬ ∀ h, b h :=
  fun all => hb (all ha)
