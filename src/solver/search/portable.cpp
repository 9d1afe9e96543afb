#define CONNECT4_PATH portable
#define CONNECT4_VECTOR_BITS 128
#include "kernel.hpp"
