// A blur along one line, with a choice of what lies past its ends.
enum class Edge { clamp, wrap };

struct Window {
    Edge edge;
    float gain = 1;
};

__constant__ float weights[3] = {0.25f, 0.5f, 0.25f};

__device__ int inside(int at, int n, Edge edge) {
    return edge == Edge::wrap ? (at + n) % n : min(max(at, 0), n - 1);
}

__global__ void blur(Window window, const float *__restrict__ x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int tap = 0; tap < 3; tap++) sum += weights[tap] * x[inside(i + tap - 1, n, window.edge)];
    y[i] = window.gain * sum;
}

__global__ void ramp(float *x, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] = i;
}

template <class T> __global__ void fill(T *x, T value, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] = value;
}
