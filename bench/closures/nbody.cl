kernel void nbody(int n, global const float4 *restrict bodies, global float *restrict accelerations)
{
    const int i = get_global_id(0);
    const float4 self = bodies[i];
    float ax = 0.0f, ay = 0.0f, az = 0.0f;
    for (int j = 0; j < n; j++) {
        const float4 other = bodies[j];
        const float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
        const float squared = dx * dx + dy * dy + dz * dz + 0.01f;
        const float pull = other.w / (squared * sqrt(squared));
        ax += dx * pull;
        ay += dy * pull;
        az += dz * pull;
    }
    accelerations[3 * i] = ax / n;
    accelerations[3 * i + 1] = ay / n;
    accelerations[3 * i + 2] = az / n;
}
