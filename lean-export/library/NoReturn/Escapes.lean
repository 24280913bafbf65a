import NoReturn.Diagonal

/-!
# She leaves every box

A box has only finitely many walls, and she walks none of them twice.
-/

namespace NoReturn
open AngelDevil

/-- `Escapes`, whichever way it is written. -/
theorem escapes_iff (A : AngelStrategy) (D : DevilStrategy) :
    Escapes A D ↔ ∀ N, ¬∀ n, InBox N (current (play A D n)) := by
  simp [Escapes]

/-- The walls of the squares in a box can be listed. -/
theorem box_walls (N : Nat) : ∃ all : List Wall, ∀ w : Wall, InBox N w.1 → w ∈ all := by
  let line : List Int := (List.range (2 * N + 1)).map fun k : Nat => (k : Int) - N
  have onLine (a : Int) (low : 0 ≤ a + N) (high : a ≤ N) : a ∈ line :=
    List.mem_map.2 ⟨(a + N).toNat, List.mem_range.2 (by omega), by omega⟩
  let sides : List SquareSide := [(false, false), (false, true), (true, false), (true, true)]
  refine ⟨line.flatMap fun x => line.flatMap fun y => sides.map fun d => ((x, y), d), ?_⟩
  rintro ⟨⟨x, y⟩, d⟩ inside
  simp only [Proof.box_iff, Proof.jump_iff, Proof.origin_eq] at inside
  simp only [List.mem_flatMap, List.mem_map]
  refine ⟨x, onLine x (by omega) (by omega), y, onLine y (by omega) (by omega), d, ?_, rfl⟩
  obtain ⟨_ | _, _ | _⟩ := d <;> decide

/-- A wall's square is next to its outside. -/
theorem square_near {N : Nat} {w : Wall} (inside : InBox N (wallOutside w)) :
    InBox (N + 1) w.1 := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
    simp only [Proof.box_iff, Proof.jump_iff, Proof.origin_eq, Proof.outside_eq, Proof.neighbor_eq,
      cond_true, cond_false] at inside ⊢ <;> omega

/-- Against a nice Devil, the wall Angel leaves every box. -/
theorem escapes {D : DevilStrategy} {p : Nat} (nice : Nice p D) (wide : 2 ≤ p) :
    Escapes wallAngel D := by
  refine (escapes_iff ..).2 fun N confined => ?_
  obtain ⟨all, listed⟩ := box_walls (N + 1)
  let stops := (List.range (all.length + 1)).map fun n => wallTrace D (2 * n)
  have distinct : stops.Nodup := List.pairwise_map.2 <| List.nodup_range.imp fun differ same =>
    differ (Nat.eq_of_mul_eq_mul_left Nat.two_pos (no_repeat nice wide same))
  have crowded : stops.length ≤ all.length :=
    distinct.length_le_of_subset <| List.forall_mem_map.2 fun n _ =>
      listed _ (square_near (Proof.current_at D n ▸ confined n))
  rw [List.length_map, List.length_range] at crowded
  exact Nat.not_succ_le_self _ crowded

end NoReturn
