import Definitions.Def_SneakyAngel_Sigma

/-!
What can be read off Definition 3 with no thought of where the deletions lie: how the list of picks
grows, how to recognise the nearest open column, and how far a king can drift.
-/

namespace SneakyAngel.PaperProofs

section
variable {n k m : Nat} {x : Nat → Int} {b : Int}

theorem picks_succ : picks n x (k + 1) = picks n x k ++ [sigma n x k] := rfl

theorem length_picks : (picks n x k).length = k := by
  induction k with
  | zero => rfl
  | succ k ih => rw [picks_succ, List.length_append, ih, List.length_singleton]

theorem take_picks (le : k ≤ m) : (picks n x m).take k = picks n x k := by
  induction le with
  | refl => exact List.take_of_length_le (Nat.le_of_eq length_picks)
  | step le ih =>
    rw [picks_succ, List.take_append_of_le_length (by rw [length_picks]; exact le), ih]

theorem not_deleted_zero : ¬Deleted n x 0 b := List.not_mem_nil

theorem deleted_succ : Deleted n x (k + 1) b ↔ Deleted n x k b ∨ b = sigma n x k := by
  simp only [Deleted, picks_succ, List.mem_append, List.mem_singleton]

/-- The deleted columns are the earlier picks. -/
theorem deleted_iff_picked : Deleted n x k b ↔ ∃ i < k, sigma n x i = b := by
  induction k with
  | zero => exact ⟨fun h => (not_deleted_zero h).elim, fun ⟨_, h, _⟩ => by omega⟩
  | succ k ih => rw [deleted_succ, ih, Nat.exists_lt_succ_right, eq_comm]

theorem deleted_mono (deleted : Deleted n x k b) (le : k ≤ m) : Deleted n x m b :=
  List.mem_of_mem_take (i := k) (by rwa [take_picks le])

/-- In `d` moves a king's column changes by at most `d`. -/
theorem drift (hx : Columns x) (le : k ≤ m) : x m - x k ≤ m - k ∧ x k - x m ≤ m - k := by
  induction m with
  | zero =>
    obtain rfl : k = 0 := by omega
    omega
  | succ m ih =>
    by_cases same : k = m + 1
    · subst same
      omega
    · have before := ih (by omega)
      have move := hx.2 m
      omega

end

/-- `p` is the column nearest to `x` that is not `closed`, if a tie goes to the side `tie`. -/
structure IsNearest (closed : Int → Prop) (x tie p : Int) : Prop where
  isOpen : ¬closed p
  nearer : ∀ b, (x ≤ p → 2 * x - p < b ∧ b < p) → (p ≤ x → p < b ∧ b < 2 * x - p) → closed b
  tied : (tie ≤ 0 ∧ x < p) ∨ (0 < tie ∧ p < x) → closed (2 * x - p)

/-- The search of `nearestOpen` finds that column, provided that it goes far enough. -/
theorem nearestOpen_eq {gap : Nat} {earlier : List Int} {closed : Int → Prop} {x tie p : Int}
    (closed_iff : ∀ b, closed b ↔ ∃ a ∈ earlier, (a - b).natAbs < gap) (unit : tie = 1 ∨ tie = -1)
    (nearest : IsNearest closed x tie p) (near : (p - x).natAbs ≤ 2 * earlier.length) :
    nearestOpen gap earlier x tie = p := by
  let isOpen (b : Int) : Bool := earlier.all fun a => gap ≤ (a - b).natAbs
  have shut {b : Int} : closed b ↔ ¬isOpen b = true := by
    simp only [closed_iff, isOpen, List.all_eq_true, decide_eq_true_eq, Classical.not_forall,
      Nat.not_le, exists_prop]
  have free : isOpen p = true := Decidable.of_not_not (mt shut.mpr nearest.isOpen)
  obtain ⟨d, apart⟩ : ∃ d : Nat, p = x + d ∨ p = x - d := ⟨(p - x).natAbs, by omega⟩
  have passed (e : Nat) (less : e < d) : [x + tie * e, x - tie * e].find? isOpen = none := by
    have both (b : Int) (at_e : b = x + e ∨ b = x - e) : ¬isOpen b = true :=
      shut.mp (nearest.nearer b (by omega) (by omega))
    rw [List.find?_cons_of_neg (both _ (by rcases unit with rfl | rfl <;> omega)),
      List.find?_cons_of_neg (both _ (by rcases unit with rfl | rfl <;> omega)), List.find?_nil]
  have found : [x + tie * d, x - tie * d].find? isOpen = some p := by
    by_cases wins : x + tie * d = p
    · rw [wins, List.find?_cons_of_pos free]
    · obtain ⟨first, second, loses⟩ : x + tie * d = 2 * x - p ∧ x - tie * d = p ∧
          ((tie ≤ 0 ∧ x < p) ∨ (0 < tie ∧ p < x)) := by rcases unit with rfl | rfl <;> omega
      rw [first, second, List.find?_cons_of_neg (shut.mp (nearest.tied loses)),
        List.find?_cons_of_pos free]
  obtain ⟨rest, size⟩ : ∃ rest, 2 * earlier.length + 1 = d + 1 + rest :=
    ⟨2 * earlier.length - d, by omega⟩
  show ((List.range _).findSome? fun e : Nat => [x + tie * e, x - tie * e].find? isOpen).getD x = p
  rw [size, List.range_add, List.range_succ, List.findSome?_append, List.findSome?_append,
    List.findSome?_eq_none_iff.mpr fun e less => passed e (List.mem_range.mp less),
    List.findSome?_cons, found]
  rfl

end SneakyAngel.PaperProofs
