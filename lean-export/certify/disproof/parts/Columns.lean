theorem columns {listed : List Int} (h : path listed 0 = 0 ∧
    ∀ k < listed.length, (path listed (k + 1) - path listed k).natAbs ≤ 1) :
    SneakyAngel.Columns (path listed) := by
  refine ⟨h.1, fun k => if early : k < listed.length then h.2 k early else ?_⟩
  simp only [path, show min (k + 1) (listed.length - 1) = min k (listed.length - 1) by omega,
    List.getD_eq_getElem?_getD, Int.sub_self, Int.natAbs_zero, Nat.zero_le]
