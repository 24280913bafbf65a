
def near (p : Nat) (a b : Int) : Prop := -p ≤ b - a ∧ b - a ≤ p

/-! These bring the usual ways to write `Journey` to the form of its law. -/

@[simp] theorem hops_by_index (h : List Square) (r : Square → Square → Prop) :
    (∀ (i : Nat) (_ : i + 1 < h.length), r h[i] h[i + 1]) ↔
    ∀ i u v, h[i]? = some u → h[i + 1]? = some v → r u v :=
  ⟨by grind, fun all i _ => all i _ _ (by simp) (by simp)⟩

attribute [simp] List.head?_eq_getElem?
