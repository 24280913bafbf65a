/-! A Devil who passes on all but a few histories is nice if he is so on those. -/

section
open AngelDevil

theorem nice_passing {p : Nat} : Nice p fun _ => none := fun _ _ _ burn => nomatch burn

theorem nice_entry {p : Nat} {h : List Point} {burn : Option Point} {D : DevilStrategy}
    (here : Journey p h → ∀ z ∈ burn.toList, z ≠ origin ∧ ∀ v ∈ h.dropLast, ¬ Jump p v z)
    (elsewhere : Nice p D) : Nice p fun x => if x = h then burn else D x := by
  intro x journey z same
  by_cases found : x = h
  · subst found
    have := here journey z (Option.mem_toList.mpr ((if_pos rfl).symm.trans same))
    grind
  · exact elsewhere x journey z ((if_neg found).symm.trans same)

end
