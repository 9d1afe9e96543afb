#ifdef __x86_64__
#define CONNECT4_PATH avx512
#define CONNECT4_VECTOR_BITS 512
#include "kernel.hpp"
#endif
