/-! A set that is given as a table. -/

theorem mem_table {α : Type} (p : α → Prop) (a : α) :
    Membership.mem (γ := Set α) (fun x => p x) a ↔ p a := Iff.rfl
