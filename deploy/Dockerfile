# From the repository's root: docker build --file deploy/Dockerfile --tag ghostdice .
FROM python:3.11-slim-bookworm AS base

FROM base AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/ghostdice UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /src
# The dependencies come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable
# The image holds the pretrained encoder, so that the bot needs no model hub when it runs.
RUN /opt/ghostdice/bin/hf download sentence-transformers/all-MiniLM-L6-v2 model.safetensors tokenizer.json \
    --local-dir /opt/ghostdice/encoder && chmod -R a+rX /opt/ghostdice/encoder

FROM base
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin ghostdice \
    && install --directory --owner ghostdice --group ghostdice --mode 700 /data
COPY --from=build /opt/ghostdice /opt/ghostdice
ENV PATH=/opt/ghostdice/bin:$PATH GHOSTDICE_DATA_DIR=/data GHOSTDICE_MONITOR_LISTEN=0.0.0.0:9464 \
    GHOSTDICE_ENCODER_DIR=/opt/ghostdice/encoder
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 9464
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["ghostdice", "health"]
ENTRYPOINT ["ghostdice"]
CMD ["run"]
