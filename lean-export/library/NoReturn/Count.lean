import NoReturn.Frozen
import NoReturn.Perimeter

/-!
# Each west or south side costs the Devil a burn

The burned squares that the walk touches are glued to the left half, in the order in which she meets
them. Her walls are on the outline of that shape. So while they are distinct, there are no more west
and south sides among them than he has had burns.
-/

namespace NoReturn
open AngelDevil

/-- The squares `s` are glued to the left half, and were burned in the first `n` rounds. -/
def Built (D : DevilStrategy) (n : Nat) (s : List Point) : Prop :=
  Glued s ∧ ∀ v ∈ s, some v ∈ (play wallAngel D n).burned

/-- The first `i` walls. -/
noncomputable def walls (D : DevilStrategy) (i : Nat) : List Wall :=
  (List.range i).map (wallTrace D)

theorem walls_succ (D : DevilStrategy) (i : Nat) :
    walls D (i + 1) = walls D i ++ [wallTrace D i] := by
  rw [walls, List.range_succ, List.map_append]; rfl

/-- No two of the first `n` walls are the same. -/
def Distinct (D : DevilStrategy) (n : Nat) : Prop :=
  ∀ j < n, ∀ i < j, wallTrace D i ≠ wallTrace D j

theorem Distinct.nodup {D : DevilStrategy} {n : Nat} (distinct : Distinct D n) :
    (walls D n).Nodup :=
  List.pairwise_map.2 <| List.pairwise_lt_range.imp_of_mem fun _ early before =>
    distinct _ (List.mem_range.1 early) _ before

section
variable {D : DevilStrategy} {n : Nat} {s : List Point}

/-- The Devil burns one square a round. -/
theorem Built.length_le (built : Built D n s) : s.length ≤ n := by
  have distinct : (s.map some).Nodup :=
    List.Pairwise.map some (fun _ _ => mt Option.some.inj) built.1.nodup
  have := distinct.length_le_of_subset (List.forall_mem_map.2 built.2)
  rwa [List.length_map, Proof.one_burn_each_round] at this

/-- An obstacle next to the shape can be glued on, if it is not yet part of it. -/
theorem Built.glue (built : Built D n s) {u : Point} {d : SquareSide} (old : InShape s u)
    (full : sideNeighbor u d ∈ wallObstacles (play wallAngel D n).burned) :
    ∃ t, Built D n t ∧ (∀ v, InShape s v → InShape t v) ∧ InShape t (sideNeighbor u d) := by
  by_cases there : InShape s (sideNeighbor u d)
  · exact ⟨s, built, fun _ => id, there⟩
  have burned := ((Proof.obstacles_iff ..).1 full).resolve_left fun left => there (.inl left)
  exact ⟨_, ⟨built.1.cons d old there, List.forall_mem_cons.2 ⟨burned, built.2⟩⟩,
    fun _ inside => inShape_cons.2 (.inr inside), inShape_cons.2 (.inl rfl)⟩

/-- A step glues on the square ahead if it is an obstacle, and then the diagonal one if that is. -/
theorem Built.step (built : Built D n s) {w : Wall} (old : InShape s w.1) :
    ∃ t, Built D n t ∧ (∀ v, InShape s v → InShape t v) ∧
      InShape t (nextWall (wallObstacles (play wallAngel D n).burned) w).1 := by
  obtain ⟨-, eq⟩ | ⟨ahead, -, eq⟩ | ⟨ahead, diagonal, eq⟩ :=
    Proof.next_cases (wallObstacles (play wallAngel D n).burned) w <;> rw [eq]
  · exact ⟨s, built, fun _ => id, old⟩
  · exact built.glue old ahead
  · obtain ⟨_, built, first, middle⟩ := built.glue old ahead
    obtain ⟨t, built, second, last⟩ := built.glue middle diagonal
    exact ⟨t, built, fun v inside => second v (first v inside), last⟩

end

/-- Walls `0` to `i` belong to a shape that is built in the rounds that it takes to reach them. -/
theorem touched (D : DevilStrategy) (i : Nat) :
    ∃ s, Built D ((i + 1) / 2) s ∧ ∀ k ≤ i, InShape s (wallTrace D k).1 := by
  induction i with
  | zero =>
    refine ⟨[], ⟨.nil, nofun⟩, fun k first => .inl ?_⟩
    rw [Nat.le_zero.1 first, Proof.walk_starts]; decide
  | succ i earlier =>
    obtain ⟨s, ⟨glued, burned⟩, all⟩ := earlier
    have built : Built D (i / 2 + 1) s :=
      ⟨glued, fun v inside => Proof.burns_grow D _ _ (by omega) _ (burned v inside)⟩
    obtain ⟨t, built, grows, new⟩ := built.step (all i (Nat.le_refl i))
    refine ⟨t, Nat.add_div_right i Nat.two_pos ▸ built, fun k early => ?_⟩
    obtain before | rfl := Nat.le_or_eq_of_le_succ early
    · exact grows _ (all k before)
    · rwa [Proof.walk_steps, Proof.obstacles_at]

/-- At most half of the first `i` walls are west or south sides, if they are distinct. -/
theorem few_southOrWest {D : DevilStrategy} {p : Nat} (nice : Nice p D) (wide : 2 ≤ p) {i : Nat}
    (distinct : Distinct D i) : (walls D i).countP southOrWest ≤ i / 2 := by
  obtain _ | i := i
  · exact Nat.le_refl 0
  obtain ⟨s, built, inside⟩ := touched D i
  obtain ⟨sides, count, all⟩ := built.1.few_exposed
  have listed : (walls D (i + 1)).filter southOrWest ⊆ sides := fun w chosen => by
    obtain ⟨walked, side⟩ := List.mem_filter.1 chosen
    obtain ⟨k, early, rfl⟩ := List.mem_map.1 walked
    refine all _ ⟨side, inside k (Nat.le_of_lt_succ (List.mem_range.1 early)), fun full => ?_⟩
    exact outside_free nice wide k (full.imp_right fun member => ⟨_, built.2 _ member⟩)
  calc (walls D (i + 1)).countP southOrWest
    _ = ((walls D (i + 1)).filter southOrWest).length := List.countP_eq_length_filter
    _ ≤ sides.length := List.Nodup.length_le_of_subset (distinct.nodup.filter _) listed
    _ ≤ (i + 1) / 2 := count ▸ built.length_le

end NoReturn
