FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/sarangsho UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies come first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-cache --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY summarizer summarizer
COPY models models
RUN uv sync --frozen --no-dev --no-cache --no-editable

FROM python:3.11-slim
# Tesseract's Bangla data, for pictures and scans. The engine comes in the tesserocr wheel.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tesseract-ocr-script-beng tesseract-ocr-ben \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home sarangsho \
    && install -d -o sarangsho -g sarangsho -m 700 /data /keys /backups
COPY --from=build /opt/sarangsho /opt/sarangsho
ENV PATH=/opt/sarangsho/bin:$PATH \
    SARANGSHO_DATA_DIR=/data \
    SARANGSHO_KEY_FILE=/keys/secret.key \
    SARANGSHO_WEBHOOK_LISTEN=0.0.0.0
USER 10001
# Two volumes, so that a copy of the data does not carry its key.
VOLUME ["/data", "/keys"]
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["sarangsho", "health"]
ENTRYPOINT ["sarangsho"]
CMD ["bot"]
