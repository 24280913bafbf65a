/-! A `∀` is computed on a list of values, and argued for the rest. -/

section
variable {α : Type} {p : α → Prop}

theorem all_of (values : List α) (inside : ∀ x ∈ values, p x) (outside : ∀ x, x ∉ values → p x) :
    ∀ x, p x := fun x => Classical.byCases (inside x) (outside x)

theorem no_other {values : List α} (complete : ∀ x, x ∈ values) : ∀ x, x ∉ values → p x :=
  fun x missing => absurd (complete x) missing

def Each (p : α → Prop) : List α → Prop
  | [] => True
  | x :: rest => p x ∧ Each p rest

theorem each {values : List α} (listed : List α) (same : values = listed) (h : Each p listed) :
    ∀ x ∈ values, p x := by
  subst same
  induction values with
  | nil => nofun
  | cons x rest ih => exact List.forall_mem_cons.2 ⟨h.1, ih h.2⟩

def between (low : Int) (count : Nat) : List Int := (List.range count).map fun i : Nat => low + i

theorem mem_between (low x : Int) (count : Nat) :
    x ∈ between low count ↔ low ≤ x ∧ x < low + count := by
  simp only [between, List.mem_map, List.mem_range]
  exact ⟨fun ⟨i, _, _⟩ => by omega, fun _ => ⟨(x - low).toNat, by omega, by omega⟩⟩

end
