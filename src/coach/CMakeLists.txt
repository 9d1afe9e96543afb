connect4_add_layer(coach SOURCES assessment.cpp coach.cpp explain.cpp names.cpp plan.cpp prover.cpp puzzle_feedback.cpp
                                 puzzle_maker.cpp review.cpp sparring.cpp threats.cpp words.cpp
                   USES bots)
