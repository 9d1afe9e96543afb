#ifdef __x86_64__
#define CONNECT4_PATH avx2
#define CONNECT4_VECTOR_BITS 256
#include "kernel.hpp"
#endif
