// Kernels and host code together, as people write them.
#include <cuda.h>
#include <cuda_fp16.h>

#include <cstdint>
#include <iostream>
#include <vector>

#include "util.cuh"

#define BLOCK 128
constexpr float PI = 3.25f;

enum class Edge : unsigned char { clamp, wrap };
namespace a { enum Mode { ON, OFF = -1 }; }
namespace b { enum class Mode { X = 5 }; }

struct Window : Base {
    Edge edge;
    float sigma = 1.5f;
    int n;
    const float *taps;
    float3 at;
    __half gain;
    float4 *out;
    unsigned bits : 3;
    struct { short s; } inner;
    __device__ float twice() const { return 2 * sigma; }
    void print() const { std::cout << n; }
};
class Secret { int hidden[3]; public: __device__ int first() { return hidden[0]; } };
template <class T, int N> struct Box { T items[N]; };

__constant__ float weights[2][3];
namespace a { __device__ const int limit = 4; }
std::vector<int> on_the_host;

extern "C" __global__ void __launch_bounds__(BLOCK)
blur(const __grid_constant__ Window w, const float *__restrict__ x, float *y, size_t n) {
    *y = *x * PI * weights[0][0] * w.twice() * SCALE;
}
namespace a {
__global__ void all(Secret s, Box<short, 3> box, Mode mode, b::Mode, __half2 pair, float2 z,
                    float4 grid[], const __grid_constant__ CUtensorMap map) {}
}
template <class T> __global__ void fill(T *x, T value) {}
template <class T> __global__ void unused(T *x) {}
__global__ void twin(int) {}
__global__ void twin(float *p) {}
__global__ void skipped() {}

int main() {
    float *p;
    cudaMalloc(&p, 4);
    fill<<<1, 1>>>(p, 1.f);
    host_helper();
}
