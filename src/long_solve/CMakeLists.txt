connect4_add_layer(long_solve USES link solver SOURCES long_solve.cpp proof_tree.cpp verify.cpp work_file.cpp)
