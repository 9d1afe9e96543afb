connect4_add_layer(coach
  SOURCES agent_thread.cpp assessment.cpp coach.cpp explain.cpp grade.cpp grade_positions.cpp grade_statistics.cpp
          names.cpp plan.cpp prover.cpp puzzle_feedback.cpp puzzle_maker.cpp review.cpp sparring.cpp threats.cpp
          verdict.cpp words.cpp
  USES bots)
