# From the repository's root: docker build -f deploy/Dockerfile -t turnpost .

FROM python:3.11-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/turnpost
COPY requirements.txt ./
RUN /opt/turnpost/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/turnpost/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data turnpost \
    && install -d -o turnpost -g turnpost -m 700 /data
COPY --from=build /opt/turnpost /opt/turnpost
ENV PATH=/opt/turnpost/bin:$PATH TURNPOST_DATA=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["turnpost"]
CMD ["serve", "--host", "0.0.0.0"]
