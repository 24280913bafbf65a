
theorem Columns_law (x : Nat → Int) :
    SneakyAngel.Columns x ↔ x 0 = 0 ∧ ∀ k, near 1 (x k) (x (k + 1)) := by
  by_definition SneakyAngel.Columns
