import Definitions.Def_mission_Old

theorem old : two = 2 := by sorry
